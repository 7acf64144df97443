// Makes each local player's command from their controls.
import { clamp, UNIT } from "../core/fixed.ts";
import { fixedMul } from "../core/intrinsics.ts";
import { isPsx } from "../data/disc.ts";
import { Action, FULL_TRAVEL } from "../input/controls.ts";
import { DEVICES, Intent } from "../input/input.ts";
import { Button, PAUSE_REQUEST, WEAPON_SHIFT } from "../play/command.ts";
import { type Player, players, Vitality } from "../play/player.ts";
import { canHold, weaponInSlot } from "../play/player_turn.ts";
import { Weapon, WEAPONS_BY_STRENGTH } from "../rules/arsenal.ts";
import { Flag } from "../rules/kind.ts";
import type { Archive } from "../save/archive.ts";
import { isOn, Option, options } from "../settings/options.ts";
import { demo } from "./demo.ts";
import { PSX_LONGEST_TURN, psxForwardSpeed, psxSideSpeed, psxTurnRate } from "./psx/speeds.ts";
import { session } from "./session.ts";

/** A button turns slowly at first, for aiming. */
const SLOW_TURN_TICS = 6;
const TURN_PER_MOUSE_COUNT = 8;

const intent = new Intent();
/** By local player: tics for which they have been turning, and the tenths of a turn that did not fit a command. */
const turningFor = new Int32Array(DEVICES);
const turnLeftOver = new Int32Array(DEVICES);
/** By local player: how much of their latest turn was on the screen before its tic, having come from the mouse. */
const turnShown = new Int32Array(DEVICES);

export function resetCommands(): void {
  turnShown.fill(0);
  for (const player of players) player.lookAhead = 0;
  turningFor.fill(0);
  turnLeftOver.fill(0);
}

export function readLocalCommands(): void {
  for (const player of players) {
    player.command.clear();
    const isHere = session.linked ? player.index === session.ownPlayer : player.index < session.localPlayers;
    if (!isHere || session.menuOpen) continue;
    gatherFor(player);
    readMovement(player);
    readButtons(player);
  }
}

function gatherFor(player: Player): void {
  if (session.localPlayers === 1) intent.gather(0, DEVICES - 1);
  else intent.gather(player.index, player.index);
}

/** Whether a turn in the player's next command will turn them. */
function steersNow(player: Player): boolean {
  const body = player.thing;
  return !demo.playing && player.index < session.localPlayers && player.vitality !== Vitality.Dead && body !== null &&
    body.reactionTime === 0 && !body.is(Flag.JustAttacked);
}

/**
 * Turns each view by all that the mouse has done, at once: what no tic has taken yet, and what the smoothing between
 * tics would otherwise hold back. The game itself never reads the result.
 */
export function lookAhead(isRunning: boolean): void {
  for (const player of players) {
    player.lookAhead = 0;
    if (!isRunning || session.linked || !steersNow(player)) continue;
    gatherFor(player);
    const waiting = turnLeftOver[player.index] + (wants(Action.Strafe) ? 0 : mouseTurn());
    const heldBack = fixedMul(turnShown[player.index] << 16, UNIT - session.playerFraction);
    player.lookAhead = ((((waiting / 10) | 0) << 16) + heldBack) | 0;
  }
}

/** In tenths of a command's unit. */
function mouseTurn(): number {
  return mouse(Action.TurnLeft, Action.TurnRight) * TURN_PER_MOUSE_COUNT;
}

function wants(action: Action): boolean {
  return intent.buttons[action] !== 0;
}

function axis(strengths: Int32Array, positive: Action, negative: Action): number {
  return strengths[positive] - strengths[negative];
}

function scaled(travel: number, speed: number): number {
  return (travel * speed / FULL_TRAVEL) | 0;
}

/** In tenths of a count. */
function mouse(positive: Action, negative: Action): number {
  return axis(intent.mouse, positive, negative) * (options[Option.MouseSensitivity] + 5);
}

function move(positive: Action, negative: Action, speed: number): number {
  const travel = clamp(
    axis(intent.buttons, positive, negative) + axis(intent.sticks, positive, negative),
    -FULL_TRAVEL,
    FULL_TRAVEL,
  );
  return scaled(travel, speed) + ((mouse(positive, negative) / 5) | 0);
}

function readMovement(player: Player): void {
  const running = wants(Action.Run) !== isOn(Option.AlwaysRun);
  const strafeSpeed = isPsx() ? psxSideSpeed(running) : running ? 40 : 24;
  let sideways = move(Action.StrafeRight, Action.StrafeLeft, strafeSpeed);
  turnShown[player.index] = 0;
  if (wants(Action.Strafe)) sideways += move(Action.TurnRight, Action.TurnLeft, strafeSpeed);
  else player.command.turn = readTurn(player.index, running);
  if (!steersNow(player)) turnShown[player.index] = 0;
  const fastest = forwardSpeed(true);
  const fastestSideways = isPsx() ? psxSideSpeed(true) : fastest;
  player.command.forward = clamp(move(Action.Forward, Action.Backward, forwardSpeed(running)), -fastest, fastest);
  player.command.sideways = clamp(sideways, -fastestSideways, fastestSideways);
}

function forwardSpeed(running: boolean): number {
  return isPsx() ? psxForwardSpeed(running) : running ? 50 : 25;
}

/** For a button that has been down for so many tics, counting this one. */
function buttonTurn(tics: number, running: boolean): number {
  if (!isPsx()) return tics < SLOW_TURN_TICS ? 320 : running ? 1280 : 640;
  return psxTurnRate(Math.max(tics - 1, 0), running && !wants(Action.Forward) && !wants(Action.Backward));
}

function readTurn(seat: number, running: boolean): number {
  const button = axis(intent.buttons, Action.TurnLeft, Action.TurnRight);
  const stick = axis(intent.sticks, Action.TurnLeft, Action.TurnRight);
  turningFor[seat] = button === 0 ? 0 : Math.min(turningFor[seat] + 1, PSX_LONGEST_TURN + 1);
  // A stick's travel is squared, which leaves most of it for fine aim.
  const turn = scaled(button, buttonTurn(turningFor[seat], running)) +
    scaled(scaled(stick, Math.abs(stick)), running ? 1920 : 960);
  const tenths = turnLeftOver[seat] + turn * 10 + mouseTurn();
  // A demo keeps only the high byte of a turn.
  const step = demo.recording ? 256 : 1;
  turnLeftOver[seat] = tenths % (step * 10);
  const whole = ((tenths / (step * 10)) | 0) * step;
  turnShown[seat] = (whole - turn) << 16 >> 16;
  return whole << 16 >> 16;
}

function readButtons(player: Player): void {
  let buttons = (wants(Action.Fire) ? Button.Fire : 0) | (wants(Action.Use) ? Button.Use : 0);
  if (isPsx() && buttons !== 0) buttons |= Button.Rise;
  const slot = chosenSlot(player);
  if (slot !== Weapon.None) buttons |= Button.ChangeWeapon | slot << WEAPON_SHIFT;
  player.command.buttons = intent.taps[Action.Pause] !== 0 ? PAUSE_REQUEST : buttons;
}

/** The first, unless the player has it in hand already or lacks it. */
function eitherSlot(player: Player, first: Weapon, second: Weapon): Weapon {
  const held = player.nextWeapon === Weapon.None ? player.weapon : player.nextWeapon;
  return held !== first && canHold(player, first) ? first : second;
}

function chosenSlot(player: Player): Weapon {
  for (let slot = 0; slot < 7; slot++) if (intent.taps[Action.Weapon1 + slot] !== 0) return slot;
  if (intent.taps[Action.LightWeapons] !== 0) return eitherSlot(player, Weapon.Pistol, Weapon.Fist);
  if (intent.taps[Action.HeavyWeapons] !== 0) return eitherSlot(player, Weapon.Chaingun, Weapon.RocketLauncher);
  if (intent.taps[Action.EnergyWeapons] !== 0) return eitherSlot(player, Weapon.PlasmaGun, Weapon.Bfg);
  const direction = axis(intent.taps, Action.NextWeapon, Action.PreviousWeapon);
  if (direction === 0) return Weapon.None;
  const from = player.nextWeapon === Weapon.None ? player.weapon : player.nextWeapon;
  let place = 0;
  while (WEAPONS_BY_STRENGTH[place] !== from) place++;
  for (let tries = 1; tries < WEAPONS_BY_STRENGTH.length; tries++) {
    place = (place + direction + WEAPONS_BY_STRENGTH.length) % WEAPONS_BY_STRENGTH.length;
    const weapon: Weapon = WEAPONS_BY_STRENGTH[place];
    const slot = weapon === Weapon.SuperShotgun ? Weapon.Shotgun : weapon;
    // A command cannot always say which of two that share a number it means.
    if (canHold(player, weapon) && weaponInSlot(player, slot) === weapon) return slot;
  }
  return Weapon.None;
}

export function describeCommands(archive: Archive): void {
  for (let seat = 0; seat < DEVICES; seat++) {
    turningFor[seat] = archive.index(turningFor[seat], PSX_LONGEST_TURN + 2);
    turnLeftOver[seat] = archive.range(turnLeftOver[seat], -2560, 2560);
    turnShown[seat] = archive.int(turnShown[seat]);
    players[seat].lookAhead = archive.int(players[seat].lookAhead);
  }
}
