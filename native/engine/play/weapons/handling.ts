// Raising, holding, lowering and changing weapons. The exported functions that take a sprite are actions.
import { playSound } from "../../audio/effects.ts";
import { cosine, sine } from "../../core/angles.ts";
import { type Fixed, HIGHEST, UNIT } from "../../core/fixed.ts";
import { fixedMul } from "../../core/intrinsics.ts";
import { isPsx } from "../../data/disc.ts";
import { Ammo, ammoOf, Amount, amounts, Weapon, weaponState, WeaponTrait } from "../../rules/arsenal.ts";
import { figures } from "../../rules/figures.ts";
import { Sound } from "../../rules/sounds.ts";
import { NO_STATE, stateNamed, states } from "../../rules/states.ts";
import { setWeaponState } from "../animation.ts";
import { Button } from "../command.ts";
import { level } from "../level.ts";
import { makeNoise } from "../monsters/noise.ts";
import { type Player, Vitality, type WeaponSprite } from "../player.ts";
import { canHold } from "../player_turn.ts";
import { AIMING, stopFiring, strikePose } from "../poses.ts";

const SWAY_PER_TIC = 1 << 26;
const SWAY_PER_VBLANK = 1 << 25;
const CHAINSAW_IDLING = stateNamed("chainsaw.ready");

function enter(player: Player, role: WeaponTrait): void {
  setWeaponState(player, player.gun, weaponState(player.weapon, role));
}

export function drawWeapon(player: Player): void {
  if (player.weapon === Weapon.Chainsaw) playSound(Sound.Sawup, player.thing);
  player.nextWeapon = Weapon.None;
  player.gun.y = figures().weaponLowered;
  if (isPsx()) player.gun.x = UNIT;
  enter(player, WeaponTrait.Up);
}

export function putWeaponAway(player: Player): void {
  if (player.thing !== null) enter(player, WeaponTrait.Down);
}

export function animateWeapon(player: Player): void {
  animateSprite(player, player.gun);
  animateSprite(player, player.flash);
  player.flash.x = player.gun.x;
  player.flash.y = player.gun.y;
}

function animateSprite(player: Player, sprite: WeaponSprite): void {
  if (sprite.state === NO_STATE || sprite.tics === -1) return;
  if (--sprite.tics === 0) setWeaponState(player, sprite, states.next[sprite.state]);
}

function roundsPerShot(weapon: Weapon): number {
  return weapon === Weapon.Bfg ? amounts[Amount.BfgCells] : weapon === Weapon.SuperShotgun ? 2 : 1;
}

export function canFire(player: Player, weapon: Weapon): boolean {
  return ammoOf(weapon) === Ammo.None || player.ammo[ammoOf(weapon)] >= roundsPerShot(weapon);
}

function hasMoreThan(player: Player, weapon: Weapon, ammo: Ammo, rounds: number): boolean {
  return canHold(player, weapon) && player.ammo[ammo] > rounds;
}

function bestFallback(player: Player): Weapon {
  if (hasMoreThan(player, Weapon.PlasmaGun, Ammo.Cells, 0)) return Weapon.PlasmaGun;
  if (hasMoreThan(player, Weapon.SuperShotgun, Ammo.Shells, 2)) return Weapon.SuperShotgun;
  if (hasMoreThan(player, Weapon.Chaingun, Ammo.Bullets, 0)) return Weapon.Chaingun;
  if (hasMoreThan(player, Weapon.Shotgun, Ammo.Shells, 0)) return Weapon.Shotgun;
  if (player.ammo[Ammo.Bullets] !== 0) return Weapon.Pistol;
  if (player.owns(Weapon.Chainsaw)) return Weapon.Chainsaw;
  if (hasMoreThan(player, Weapon.RocketLauncher, Ammo.Rockets, 0)) return Weapon.RocketLauncher;
  return hasMoreThan(player, Weapon.Bfg, Ammo.Cells, 40) ? Weapon.Bfg : Weapon.Fist;
}

/** Changes weapon if this one is empty. */
function isLoaded(player: Player): boolean {
  if (canFire(player, player.weapon)) return true;
  player.nextWeapon = bestFallback(player);
  putWeaponAway(player);
  return false;
}

function pullTrigger(player: Player): void {
  if (!isLoaded(player)) return;
  strikePose(player, AIMING);
  if (isPsx()) sway(player.gun, 0);
  enter(player, WeaponTrait.Fire);
  makeNoise(player.thing!);
}

export function weaponReady(player: Player, sprite: WeaponSprite): void {
  if (!isPsx()) stopFiring(player);
  if (player.weapon === Weapon.Chainsaw && sprite.state === CHAINSAW_IDLING) playSound(Sound.Sawidl, player.thing);
  if (player.nextWeapon !== Weapon.None || player.health === 0) {
    putWeaponAway(player);
    return;
  }
  const wasHeld = player.fireHeld && !isPsx();
  player.fireHeld = player.command.presses(Button.Fire);
  // The two that can kill their owner wait for a fresh press.
  if (player.fireHeld && !(wasHeld && (player.weapon === Weapon.RocketLauncher || player.weapon === Weapon.Bfg))) {
    pullTrigger(player);
  } else sway(sprite, isPsx() ? player.bob & -UNIT : player.bob);
}

function sway(sprite: WeaponSprite, bob: Fixed): void {
  const phase = isPsx() ? Math.imul(SWAY_PER_VBLANK, level.vblanks) : Math.imul(SWAY_PER_TIC, level.time);
  sprite.x = UNIT + fixedMul(bob, cosine(phase));
  sprite.y = figures().weaponRaised + fixedMul(bob, sine(phase & HIGHEST));
}

export function refire(player: Player, _sprite: WeaponSprite): void {
  if (player.command.presses(Button.Fire) && player.nextWeapon === Weapon.None && player.health !== 0) {
    player.burst++;
    pullTrigger(player);
  } else {
    player.burst = 0;
    isLoaded(player);
  }
}

export function checkReload(player: Player, _sprite: WeaponSprite): void {
  isLoaded(player);
}

export function lowerWeapon(player: Player, sprite: WeaponSprite): void {
  sprite.y = (sprite.y + figures().weaponSpeed) | 0;
  if (sprite.y < figures().weaponLowered) return;
  if (player.vitality === Vitality.Dead) sprite.y = figures().weaponLowered;
  else if (player.health === 0) setWeaponState(player, player.gun, NO_STATE);
  else {
    if (player.nextWeapon !== Weapon.None) player.weapon = player.nextWeapon;
    drawWeapon(player);
  }
}

export function raiseWeapon(player: Player, sprite: WeaponSprite): void {
  sprite.y = Math.max((sprite.y - figures().weaponSpeed) | 0, figures().weaponRaised);
  if (sprite.y === figures().weaponRaised) enter(player, WeaponTrait.Ready);
}

export function spendAmmo(player: Player, asIf: Weapon): void {
  const ammo = ammoOf(player.weapon);
  if (ammo !== Ammo.None) player.ammo[ammo] = (player.ammo[ammo] - roundsPerShot(asIf)) | 0;
}
