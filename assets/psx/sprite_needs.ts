// Which sprites a game can come to show, given the things that its maps start with.
import { lumpName, Space, wad } from "../../native/engine/data/wad.ts";
import { WEAPON_COUNT, weaponState, WeaponTrait } from "../../native/engine/rules/arsenal.ts";
import { Kind } from "../../native/engine/rules/kind.ts";
import { FULL_BRIGHT, NO_STATE, spriteNames, type State, states } from "../../native/engine/rules/states.ts";
import { traitsOf } from "../../native/engine/rules/traits.ts";

/** What each kind throws, drops or otherwise brings with it. */
const BRINGS: Partial<Record<Kind, Kind[]>> = {
  [Kind.Player]: [Kind.Puff, Kind.Blood, Kind.Gibs, Kind.TeleportFog, Kind.ItemFog],
  [Kind.RocketLauncher]: [Kind.Rocket],
  [Kind.PlasmaGun]: [Kind.Plasma],
  [Kind.Bfg]: [Kind.BfgBall, Kind.BfgHit],
  [Kind.Zombie]: [Kind.Clip],
  [Kind.Guard]: [Kind.Clip],
  [Kind.Sergeant]: [Kind.Shotgun],
  [Kind.Chaingunner]: [Kind.Chaingun],
  [Kind.Imp]: [Kind.ImpShot],
  [Kind.Cacodemon]: [Kind.CacodemonShot],
  [Kind.Baron]: [Kind.BaronShot],
  [Kind.Knight]: [Kind.BaronShot],
  [Kind.Revenant]: [Kind.RevenantMissile],
  [Kind.Mancubus]: [Kind.MancubusShot],
  [Kind.Arachnotron]: [Kind.ArachnotronShot],
  [Kind.Cyberdemon]: [Kind.Rocket],
  [Kind.PainElemental]: [Kind.LostSoul],
  [Kind.ArchVile]: [Kind.VileFire],
  [Kind.CubeShooter]: [Kind.Cube, Kind.CubeFire],
};

/** A sprite's name where it has no pictures at all, and otherwise the name and letter of each frame that it lacks. */
export function missingSprites(placed: Set<Kind>): string[] {
  const kinds = new Set([Kind.Player, ...placed]);
  for (const kind of kinds) for (const brought of BRINGS[kind] ?? []) kinds.add(brought);
  kinds.delete(Kind.CubeShooter); // It is never drawn.

  const reached = new Set<State>([...kinds].flatMap((kind) => {
    const { idle, chase, pain, melee, missile, death, gib } = traitsOf[kind];
    return [idle, chase, pain, melee, missile, death, gib];
  }));
  for (let weapon = 0; weapon < WEAPON_COUNT; weapon++) {
    for (const role of [WeaponTrait.Fire, WeaponTrait.Flash]) reached.add(weaponState(weapon, role));
  }
  for (const state of reached) reached.add(states.next[state]);

  const names = wad.space.flatMap((space, lump) => space === Space.Sprites ? lumpName(lump) : []);
  const present = new Set(names.flatMap((name) => [name.slice(0, 4), name.slice(0, 5), name.slice(0, 4) + name[6]]));
  return [...reached].filter((state) => state !== NO_STATE && states.tics[state] !== 0).flatMap((state) => {
    const sprite = spriteNames[states.sprite[state]];
    const frame = sprite + String.fromCharCode(65 + (states.frame[state] & ~FULL_BRIGHT));
    return present.has(frame) ? [] : present.has(sprite) ? frame : sprite;
  });
}
