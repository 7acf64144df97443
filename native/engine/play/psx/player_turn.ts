// One frame of a player, who moves in every frame while the world moves only in some.
import { playSound } from "../../audio/effects.ts";
import { type Angle, cosine, DEGREES_90, sine, STEP_SHIFT, STEPS } from "../../core/angles.ts";
import { type Fixed, UNIT } from "../../core/fixed.ts";
import { disc, vblanksPerTick } from "../../data/disc.ts";
import { Amendment } from "../../rules/amendments.ts";
import { Weapon, WEAPONS_BY_STRENGTH } from "../../rules/arsenal.ts";
import { Flag, Kind } from "../../rules/kind.ts";
import { Sound } from "../../rules/sounds.ts";
import { states } from "../../rules/states.ts";
import { Button, THRUST_STEP, WEAPON_SHIFT } from "../command.ts";
import { level, terms } from "../level.ts";
import { type Player, Vitality } from "../player.ts";
import { applyNoClip, chooseWeapon, countDown, faceKiller } from "../player_turn.ts";
import { AIMING, startRunning, stopRunning, strikePose } from "../poses.ts";
import { standInSector } from "../specials/sectors.ts";
import { type Thing, things } from "../thing.ts";
import { EYE_HEIGHT, LARGEST_BOB, springBack } from "../view_height.ts";
import { animateWeapon } from "../weapons/handling.ts";
import { quotient } from "./arithmetic.ts";
import { FRICTION, GRAVITY, riseOrFall, slowDown } from "./motion.ts";
import { movePlayer } from "./slide.ts";
import { useNearestLine } from "./use.ts";

const CHAINSAW_PULL = UNIT * 25 / 32;
const DEAD_EYE_HEIGHT = 8 * UNIT;
/** One stride takes forty vblanks. */
const STRIDE_PER_VBLANK = ((STEPS / 40) | 0) << STEP_SHIFT;

export function takePsxTurn(player: Player, vblanks: number): void {
  const body = player.thing!;
  const command = player.command;
  const movesLate = terms.has(Amendment.PromptMovement);
  applyNoClip(player, body);
  if (command.presses(Button.Request)) command.buttons = 0;
  if (player.vitality === Vitality.Alive) {
    if (command.cycle !== 0) cycleWeapon(player, command.cycle);
    if (command.presses(Button.ChangeWeapon)) chooseWeapon(player, command.buttons >> WEAPON_SHIFT & 7);
  }
  if (!movesLate) moveBody(body, vblanks);
  for (const doll of things) {
    if (doll.kind === Kind.Player && doll.player === player && doll !== body) moveBody(doll, vblanks);
  }
  if (player.vitality === Vitality.Dead) {
    lieDead(player, body, vblanks);
    if (movesLate) moveBody(body, vblanks);
    return;
  }

  steer(player, body, vblanks);
  if (movesLate) moveBody(body, vblanks);
  placeEyes(player, body);
  standInSector(player, body);
  if (player.health === 0) return;
  if (command.presses(Button.Use) && !player.useHeld) useNearestLine(body);
  player.useHeld = command.presses(Button.Use);
  player.fireHeld = command.presses(Button.Fire);
  if (player.fireHeld) strikePose(player, AIMING);
  runWeapon(player, vblanks);
  if (level.ticked) countDown(player, body);
}

/** It stops at either end. The fist and the chainsaw share the lowest place, and take turns in it. */
function cycleWeapon(player: Player, direction: number): void {
  const from = player.nextWeapon === Weapon.None ? player.weapon : player.nextWeapon;
  let place = WEAPONS_BY_STRENGTH.length - 1;
  while (place > 1 && WEAPONS_BY_STRENGTH[place] !== from) place--;
  const start = place;
  place += direction;
  while (place > 1 && place < WEAPONS_BY_STRENGTH.length && !player.owns(WEAPONS_BY_STRENGTH[place])) {
    place += direction;
  }
  const hasSaw = player.owns(Weapon.Chainsaw);
  if (place === WEAPONS_BY_STRENGTH.length || (start === 1 && direction < 0 && !hasSaw)) return;
  if (place > 1) player.nextWeapon = WEAPONS_BY_STRENGTH[place];
  else player.nextWeapon = hasSaw && player.weapon !== Weapon.Chainsaw ? Weapon.Chainsaw : Weapon.Fist;
}

/** Its states run by frames, and without their actions. */
function moveBody(body: Thing, vblanks: number): void {
  const player = body.player!;
  if (body.momentumX !== 0 || body.momentumY !== 0) {
    movePlayer(body, vblanks);
    slowDown(body);
  }
  if (body.z < body.floorZ) {
    player.eyeHeight = (player.eyeHeight - body.floorZ + body.z) | 0;
    player.eyeSpeed = (EYE_HEIGHT - player.eyeHeight) >> 2;
  }
  if (body.momentumZ < -4 * GRAVITY && ((body.z + body.momentumZ) | 0) <= body.floorZ) {
    player.eyeSpeed = body.momentumZ >> 3;
    playSound(Sound.Oof, body);
  }
  if (body.z !== body.floorZ || body.momentumZ !== 0) riseOrFall(body);
  if (body.tics === -1 || --body.tics > 0) return;
  body.state = states.next[body.state];
  body.tics = states.tics[body.state];
}

function steer(player: Player, body: Thing, vblanks: number): void {
  const command = player.command;
  let forward = (command.forward * THRUST_STEP + command.fineForward) * vblanks;
  let sideways = (command.sideways * THRUST_STEP + command.fineSideways) * vblanks;
  let turn = ((command.turn << 16) + Math.imul(command.fineTurn, vblanks)) | 0;
  if ((body.momentumX | body.momentumY | forward | sideways) === 0) stopRunning(player);
  if (body.is(Flag.JustAttacked)) {
    body.flags &= ~Flag.JustAttacked;
    forward = terms.has(Amendment.FinalMovement) ? CHAINSAW_PULL * vblanks : CHAINSAW_PULL;
    sideways = 0;
    turn = 0;
  }
  if (body.reactionTime !== 0) {
    body.reactionTime--;
    return;
  }
  body.angle = (body.angle + turn) | 0;
  player.onGround = body.z <= body.floorZ;
  if (player.onGround) {
    thrust(body, body.angle, forward);
    thrust(body, (body.angle - DEGREES_90) | 0, sideways);
  }
  if (forward !== 0 || sideways !== 0) startRunning(player);
}

function thrust(body: Thing, angle: Angle, amount: Fixed): void {
  body.momentumX = (body.momentumX + (amount >> 8) * (cosine(angle) >> 8)) | 0;
  body.momentumY = (body.momentumY + (amount >> 8) * (sine(angle) >> 8)) | 0;
}

function placeEyes(player: Player, body: Thing): void {
  // A player who moves late has lost some speed by now, and gets it back for the bob.
  const kept = terms.has(Amendment.PromptMovement) ? FRICTION << 8 : UNIT;
  const x = quotient(body.momentumX, kept) >> 8;
  const y = quotient(body.momentumY, kept) >> 8;
  const energy = (Math.imul(x, x) + Math.imul(y, y)) | 0;
  player.bob = Math.min(disc.pal ? (energy / 3) | 0 : energy >> 4, LARGEST_BOB);
  let height = EYE_HEIGHT;
  if (player.onGround) {
    if (player.vitality === Vitality.Alive) springBack(player);
    height = (player.eyeHeight + (player.bob >> 17) * sine(Math.imul(STRIDE_PER_VBLANK, level.vblanks))) | 0;
  }
  player.viewZ = Math.min((body.z + height) | 0, (body.ceilingZ - 4 * UNIT) | 0);
}

function runWeapon(player: Player, vblanks: number): void {
  player.weaponLag += vblanks;
  while (level.ticked && player.weaponLag >= vblanksPerTick()) {
    player.weaponLag -= vblanksPerTick();
    animateWeapon(player);
  }
}

function lieDead(player: Player, body: Thing, vblanks: number): void {
  runWeapon(player, vblanks);
  if (player.eyeHeight > DEAD_EYE_HEIGHT) player.eyeHeight -= UNIT;
  player.onGround = body.z <= body.floorZ;
  placeEyes(player, body);
  faceKiller(player, body);
  if (player.command.presses(Button.Rise) && player.eyeHeight <= DEAD_EYE_HEIGHT) player.vitality = Vitality.Reborn;
}
