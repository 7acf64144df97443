// One tic of a player: carrying out the command, and counting down.
import { playSound } from "../audio/effects.ts";
import { DEGREES_90 } from "../core/angles.ts";
import { isPsx } from "../data/disc.ts";
import { isSequel } from "../data/game.ts";
import { lineSpecial } from "../data/geometry.ts";
import { Weapon } from "../rules/arsenal.ts";
import { figures } from "../rules/figures.ts";
import { Flag } from "../rules/kind.ts";
import { Sound } from "../rules/sounds.ts";
import { hasCellWeapons } from "../rules/versions.ts";
import { Button, WEAPON_SHIFT } from "./command.ts";
import { castFrom } from "./hitscan.ts";
import { isOpen } from "./opening.ts";
import { Cheat, type Player, Power, Vitality } from "./player.ts";
import { startRunning } from "./poses.ts";
import { crossings } from "./ray.ts";
import { lineSide } from "./sides.ts";
import { standInSector } from "./specials/sectors.ts";
import { useLine } from "./specials/triggers.ts";
import type { Thing } from "./thing.ts";
import { updateViewHeight } from "./view_height.ts";
import { animateWeapon } from "./weapons/handling.ts";

const THRUST_PER_STEP = 2048;
const CHAINSAW_PULL = 100;
const DEATH_TURN = (DEGREES_90 / 18) | 0;
const INVERSE_COLORMAP = 32;
const VISOR_COLORMAP = 1;

export function takeTurn(player: Player): void {
  const body = player.thing!;
  const command = player.command;
  applyNoClip(player, body);
  if (body.is(Flag.JustAttacked)) {
    body.flags &= ~Flag.JustAttacked;
    command.turn = 0;
    command.forward = CHAINSAW_PULL;
    command.sideways = 0;
  }
  if (player.vitality === Vitality.Dead) {
    lieDead(player, body);
    return;
  }

  if (body.reactionTime !== 0) body.reactionTime--;
  else steer(player, body);
  updateViewHeight(player);
  standInSector(player, body);

  if (command.presses(Button.Request)) command.buttons = 0;
  if (command.presses(Button.ChangeWeapon)) chooseWeapon(player, command.buttons >> WEAPON_SHIFT & 7);
  if (command.presses(Button.Use) && !player.useHeld) useWhatIsAhead(body);
  player.useHeld = command.presses(Button.Use);
  animateWeapon(player);
  countDown(player, body);
}

export function applyNoClip(player: Player, body: Thing): void {
  body.flags = (player.cheats & Cheat.NoClip) !== 0 ? body.flags | Flag.NoClip : body.flags & ~Flag.NoClip;
}

function steer(player: Player, body: Thing): void {
  const command = player.command;
  body.angle = (body.angle + (command.turn << 16)) | 0;
  player.onGround = body.z <= body.floorZ;
  if (command.forward === 0 && command.sideways === 0) return;
  if (player.onGround) {
    body.push(body.angle, command.forward * THRUST_PER_STEP);
    body.push((body.angle - DEGREES_90) | 0, command.sideways * THRUST_PER_STEP);
  }
  startRunning(player);
}

/** The weapon that a command's number stands for: the fist and the shotgun each share theirs. */
export function weaponInSlot(player: Player, slot: Weapon): Weapon {
  if (slot === Weapon.Fist && player.owns(Weapon.Chainsaw)) {
    const wantsFist = isPsx() || player.powers[Power.Berserk] !== 0;
    return player.weapon === Weapon.Chainsaw && wantsFist ? slot : Weapon.Chainsaw;
  }
  if (slot === Weapon.Shotgun && isSequel() && player.owns(Weapon.SuperShotgun)) {
    return player.weapon === Weapon.SuperShotgun ? slot : Weapon.SuperShotgun;
  }
  return slot;
}

export function canHold(player: Player, weapon: Weapon): boolean {
  if (weapon === Weapon.SuperShotgun && !isSequel()) return false;
  return player.owns(weapon) && (hasCellWeapons() || (weapon !== Weapon.PlasmaGun && weapon !== Weapon.Bfg));
}

export function chooseWeapon(player: Player, slot: Weapon): void {
  const weapon = weaponInSlot(player, slot);
  if (weapon !== player.weapon && canHold(player, weapon)) player.nextWeapon = weapon;
}

function useWhatIsAhead(body: Thing): void {
  const count = castFrom(body, body.angle, figures().reach, false);
  for (let i = 0; i < count; i++) {
    const line = crossings[i].line;
    if (lineSpecial(line) !== 0) {
      if (lineSide(body.x, body.y, line) === 0) useLine(line, body);
      return;
    }
    if (!isOpen(line)) {
      playSound(Sound.Noway, body);
      return;
    }
  }
}

/** Whether a power shows. It blinks as it runs out. */
export function powerShows(player: Player, power: Power): boolean {
  return player.powers[power] > (isPsx() ? 60 : 128) || (player.powers[power] & 8) !== 0;
}

export function countDown(player: Player, body: Thing): void {
  const powers = player.powers;
  if (powers[Power.Berserk] !== 0) powers[Power.Berserk]++;
  if (powers[Power.Invulnerability] > 0) powers[Power.Invulnerability]--;
  if (powers[Power.RadiationSuit] > 0) powers[Power.RadiationSuit]--;
  if (powers[Power.Visor] > 0) powers[Power.Visor]--;
  if (powers[Power.Invisibility] > 0) {
    const left = --powers[Power.Invisibility];
    if (left === 0) body.flags &= ~figures().shadow;
    else if (isPsx() && left <= 60 && (left & 7) === 0) body.flags ^= figures().shadow;
  }
  if (player.painFlash > 0) player.painFlash--;
  if (player.pickupFlash > 0) player.pickupFlash--;

  if (powers[Power.Invulnerability] !== 0) {
    player.fixedColormap = powerShows(player, Power.Invulnerability) ? INVERSE_COLORMAP : 0;
  } else player.fixedColormap = powerShows(player, Power.Visor) ? VISOR_COLORMAP : 0;
}

function lieDead(player: Player, body: Thing): void {
  animateWeapon(player);
  player.onGround = body.z <= body.floorZ;
  updateViewHeight(player);
  faceKiller(player, body);
  if (player.command.presses(Button.Use)) player.vitality = Vitality.Reborn;
}

/** The dead turn to their killer, and the red fades once they face it. */
export function faceKiller(player: Player, body: Thing): void {
  const killer = player.attacker;
  const turn = killer === null || killer === body ? 0 : (body.angleTo(killer) - body.angle) | 0;
  if (turn > -DEATH_TURN && turn < DEATH_TURN) {
    body.angle = (body.angle + turn) | 0;
    if (player.painFlash > 0) player.painFlash--;
  } else body.angle = (body.angle + (turn > 0 ? DEATH_TURN : -DEATH_TURN)) | 0;
}
