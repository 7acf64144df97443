// What each weapon does when it goes off. Every export is an action.
import { playSound } from "../../audio/effects.ts";
import { type Angle, DEGREES_180, DEGREES_90 } from "../../core/angles.ts";
import { clamp, type Fixed } from "../../core/fixed.ts";
import { dice } from "../../core/random.ts";
import { isPsx } from "../../data/disc.ts";
import { Ammo, ammoOf, Weapon, weaponState, WeaponTrait } from "../../rules/arsenal.ts";
import { figures } from "../../rules/figures.ts";
import { Flag, Kind } from "../../rules/kind.ts";
import { Sound } from "../../rules/sounds.ts";
import { STATE_COUNT, stateNamed } from "../../rules/states.ts";
import { setWeaponState } from "../animation.ts";
import { aim, ANY_SLOPE, BULLET_RANGE, shoot, takeAim, takeAssistedAim, usualSlope } from "../hitscan.ts";
import { fireMissileAhead } from "../missiles.ts";
import { type Player, Power, type WeaponSprite } from "../player.ts";
import { FIRING, strikePose } from "../poses.ts";
import type { Thing } from "../thing.ts";
import { refire, spendAmmo } from "./handling.ts";

const CHAINGUN_FIRING = stateNamed("chaingun.fire");
const SAW_PULL = (DEGREES_90 / 20) | 0;
const SAW_SNAP = (DEGREES_90 / 21) | 0;

function showFlash(player: Player, variant: number): void {
  setWeaponState(
    player,
    player.flash,
    clamp(weaponState(player.weapon, WeaponTrait.Flash) + variant, 0, STATE_COUNT - 1),
  );
}

function scattered(body: Thing, shift: number): Angle {
  return (body.angle + (dice.spread() << shift)) | 0;
}

/** Returns what was hit. */
function swing(body: Thing, range: Fixed, strength: number): Thing | null {
  const damage = (isPsx() ? dice.upTo(8) * 3 : dice.upTo(10) * 2) * strength;
  const angle = scattered(body, 18);
  shoot(body, angle, range, usualSlope(body, angle, range), damage);
  return aim.victim;
}

export function punch(player: Player, _sprite: WeaponSprite): void {
  const body = player.thing!;
  const victim = swing(body, figures().reach, player.powers[Power.Berserk] !== 0 ? 10 : 1);
  if (victim === null) return;
  playSound(Sound.Punch, body);
  body.angle = body.angleTo(victim);
}

export function saw(player: Player, _sprite: WeaponSprite): void {
  const body = player.thing!;
  // The slightly longer reach is what tells its puffs from a fist's.
  const victim = swing(body, figures().reach + 1, 1);
  playSound(victim === null ? Sound.Sawful : Sound.Sawhit, body);
  if (victim === null) return;
  // It shakes from side to side about the victim.
  const angle = body.angleTo(victim);
  const turn = (angle - body.angle) | 0;
  const way = turn < 0 && turn !== DEGREES_180 ? -1 : 1;
  body.angle = turn < -SAW_PULL || turn > SAW_PULL ? (angle - way * SAW_SNAP) | 0 : (body.angle + way * SAW_PULL) | 0;
  body.flags |= Flag.JustAttacked;
}

/** Returns the slope to fire along. */
function discharge(player: Player, weapon: Weapon, flashVariant: number): Fixed {
  const body = player.thing!;
  const isAssisted = !isPsx() || weapon === Weapon.SuperShotgun;
  if (isAssisted) strikePose(player, FIRING);
  spendAmmo(player, weapon);
  showFlash(player, flashVariant);
  if (isAssisted) return takeAssistedAim(body);
  return weapon === Weapon.Shotgun ? takeAim(body, body.angle, BULLET_RANGE) : ANY_SLOPE;
}

function fireBullet(body: Thing, slope: Fixed, accurate: boolean): void {
  const damage = isPsx() ? 4 * dice.upTo(4) : 5 * dice.upTo(3);
  shoot(body, accurate ? body.angle : scattered(body, 18), BULLET_RANGE, slope, damage);
}

export function firePistol(player: Player, _sprite: WeaponSprite): void {
  playSound(Sound.Pistol, player.thing);
  fireBullet(player.thing!, discharge(player, Weapon.Pistol, 0), player.burst === 0);
}

export function fireChaingun(player: Player, sprite: WeaponSprite): void {
  playSound(Sound.Pistol, player.thing);
  const ammo = ammoOf(player.weapon);
  if (ammo !== Ammo.None && player.ammo[ammo] === 0) return;
  fireBullet(player.thing!, discharge(player, Weapon.Chaingun, sprite.state - CHAINGUN_FIRING), player.burst === 0);
}

export function fireShotgun(player: Player, _sprite: WeaponSprite): void {
  playSound(Sound.Shotgn, player.thing);
  const slope = discharge(player, Weapon.Shotgun, 0);
  for (let pellet = 0; pellet < 7; pellet++) fireBullet(player.thing!, slope, false);
}

export function fireSuperShotgun(player: Player, _sprite: WeaponSprite): void {
  const body = player.thing!;
  playSound(Sound.Dshtgn, body);
  const slope = discharge(player, Weapon.SuperShotgun, 0);
  for (let pellet = 0; pellet < 20; pellet++) {
    const damage = 5 * dice.upTo(3);
    shoot(body, scattered(body, 19), BULLET_RANGE, slope + (dice.spread() << 5), damage);
  }
}

export function openBreech(player: Player, _sprite: WeaponSprite): void {
  playSound(Sound.Dbopn, player.thing);
}

export function loadBreech(player: Player, _sprite: WeaponSprite): void {
  playSound(Sound.Dbload, player.thing);
}

export function closeBreech(player: Player, sprite: WeaponSprite): void {
  playSound(Sound.Dbcls, player.thing);
  refire(player, sprite);
}

export function fireRocket(player: Player, _sprite: WeaponSprite): void {
  spendAmmo(player, Weapon.RocketLauncher);
  fireMissileAhead(Kind.Rocket, player.thing!);
}

export function firePlasma(player: Player, _sprite: WeaponSprite): void {
  spendAmmo(player, Weapon.PlasmaGun);
  showFlash(player, dice.roll() & 1);
  fireMissileAhead(Kind.Plasma, player.thing!);
}

export function chargeBfg(player: Player, _sprite: WeaponSprite): void {
  playSound(Sound.Bfg, player.thing);
}

export function fireBfg(player: Player, _sprite: WeaponSprite): void {
  spendAmmo(player, Weapon.Bfg);
  fireMissileAhead(Kind.BfgBall, player.thing!);
}

export function gunFlash(player: Player, _sprite: WeaponSprite): void {
  if (!isPsx()) strikePose(player, FIRING);
  showFlash(player, 0);
}

export function flashOff(player: Player, _sprite: WeaponSprite): void {
  player.flashLight = 0;
}

export function flashDim(player: Player, _sprite: WeaponSprite): void {
  player.flashLight = 1;
}

export function flashBright(player: Player, _sprite: WeaponSprite): void {
  player.flashLight = 2;
}
