// The PlayStation's states and things, as changes to the PC's. The figures are facts from PsyDoom 1.1.1.
import { Weapon, WeaponTrait, weaponValues } from "./arsenal.ts";
import { Blend, Flag } from "./kind.ts";
import { KIND_TABLE } from "./kind_table.ts";
import { ORIGINAL_TICS, stateNamed, states } from "./states.ts";
import { tabulateKinds, traitValues } from "./traits.ts";

/** A state lasts half as many tics as on the PC, rounded down but never to nothing, unless its label is here. */
const OTHER_TICS = `
pistol.fire: 2 3 3 2
shotgun.fire: 2 2 3 2 2 2 2 2 3
superShotgun.fire: 2 3 3 3 3 3 3 2 2 2
chaingun.flash: 3
rocketLauncher.flash: 2 2 2 2
plasmaGun.fire: 2 10
player.missile: 2
player.flash: 4
zombie.pain: 1 2
zombie.death: 2 3 2 3 -1
zombie.gib: 2 3 2 3 2 3 2 3 -1
zombie.raise: 3 2 3 2
sergeant.chase: 1 2 1 2 1 2 1 2
sergeant.pain: 1 2
sergeant.death: 2 3 2 3 -1
sergeant.gib: 2 3 2 3 2 3 2 3 -1
sergeant.raise: 2 3 2 3 2
revenant.chase: 2 2 2 2 2 2 2 2 2 2 2 2
revenant.raise: 3 3 3 3 3 3
mancubus.death: 2 2 2 2 2 2 2 2 2 -1
chaingunner.chase: 2 2 2 2 2 2 2 2
chaingunner.missile: 5 2 2 0
imp.chase: 1 2 1 2 1 2 1 2
imp.gib: 2 3 2 3 2 3 2 -1
cacodemon.chase: 2
cacodemon.missile: 3 3 3
cacodemon.pain: 1 2 3
baron.chase: 1 2 1 2 1 2 1 2
knight.chase: 2 2 2 2 2 2 2 2
lostSoul.pain: 1 2
mastermind.chase: 2 2 2 2 2 2 2 2 2 2 2 2
mastermind.pain: 2 2
mastermind.death: 8 3 3 3 3 3 3 3 3 10 -1
arachnotron.chase: 10 2 2 2 2 2 2 2 2 2 2 2 2
arachnotron.pain: 2 2
arachnotron.raise: 3 3 3 3 3 3 3
cyberdemon.chase: 2 2 2 2 2 2 2 2
painElemental.chase: 2 2 2 2 2 2
painElemental.missile: 3 3 3 0
guard.chase: 1 2 1 2 1 2 1 2
guard.missile: 5 5 2 3 2 0
keen.death: 1 3 2 3 2 3 2 3 2 3 2 -1
brain.pain: 16
brain.death: 43 5 5 -1
cubeShooter.chase: 78 65
cube.idle: 2 2 2 2
barrel.death: 2 3 3 5 5
megasphere.idle: 6 6 6 6
`;

const TICS = ORIGINAL_TICS.map((tics) => tics > 1 ? tics >> 1 : tics);
for (const line of OTHER_TICS.trim().split("\n")) {
  const [label, tics] = line.split(": ");
  TICS.set(tics.split(" ").map(Number), stateNamed(label));
}

const GLOWING = KIND_TABLE.Puff.flags! | Blend.Add;
const CHAIN = { radius: 13, height: 108 };

const KINDS = tabulateKinds({
  ArchVile: { number: 91 },
  Spectre: { number: -1 },
  LostSoul: { health: 60, flags: KIND_TABLE.LostSoul.flags! | Flag.CountsAsKill },
  PainElemental: { raise: "none" },
  ImpShot: { missileSpeed: 20 },
  CacodemonShot: { missileSpeed: 20 },
  BaronShot: { missileSpeed: 30 },
  MancubusShot: { missileSpeed: 30 },
  Cube: { missileSpeed: 20 },
  Rocket: { missileSpeed: 40 },
  Plasma: { missileSpeed: 50 },
  BfgBall: { missileSpeed: 40 },
  Puff: { flags: GLOWING },
  TeleportFog: { flags: GLOWING },
  ItemFog: { flags: GLOWING },
  LooseTwitcher: { ...CHAIN, idle: "psx.chain" },
  BloodyChain: { ...CHAIN, number: 64 },
  HangingLamp: { number: 90 },
  DeadPlayer: { number: -1 },
  DeadLostSoul: { number: -1 },
  Mess: { idle: "psx.corpses" },
  OtherMess: { idle: "psx.corpses" },
  DeadZombie: { idle: "psx.corpses+1" },
  DeadSergeant: { idle: "psx.corpses+2" },
  DeadImp: { idle: "psx.corpses+3" },
  DeadDemon: { idle: "psx.corpses+4" },
  DeadCacodemon: { idle: "psx.corpses+5" },
});

const STANDING = stateNamed("player.idle");
const AIMING = stateNamed("player.missile");
const FIRING = stateNamed("player.flash");
const DEAD_KNIGHT = stateNamed("knight.death+6");
const DEAD_BARON = stateNamed("baron.death+6");

/** For when the tables hold the PC's values. */
export function applyPsxTables(): void {
  states.tics.set(TICS, 0);
  states.next[AIMING] = FIRING;
  states.next[FIRING] = STANDING;
  states.action[DEAD_KNIGHT] = states.action[DEAD_BARON];
  traitValues.set(KINDS, 0);
  // These two go off without a pause.
  weaponValues[Weapon.Pistol * WeaponTrait.Count + WeaponTrait.Fire]++;
  weaponValues[Weapon.Shotgun * WeaponTrait.Count + WeaponTrait.Fire]++;
}

const SUPER_SHOTGUN = stateNamed("superShotgun.fire");

/** Sooner to fire by a tick, and later to reload. */
export function setSuperShotgunPace(isQuick: boolean): void {
  states.tics[SUPER_SHOTGUN] = TICS[SUPER_SHOTGUN] - (isQuick ? 1 : 0);
  states.tics[SUPER_SHOTGUN + 4] = TICS[SUPER_SHOTGUN + 4] + (isQuick ? 1 : 0);
}
