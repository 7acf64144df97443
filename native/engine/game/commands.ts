// Makes each local player's command from their controls.
import { clamp } from "../core/fixed.ts";
import { Action, FULL_TRAVEL } from "../input/controls.ts";
import { DEVICES, Intent } from "../input/input.ts";
import { Button, PAUSE_REQUEST, WEAPON_SHIFT } from "../play/command.ts";
import { type Player, players } from "../play/player.ts";
import { canHold, weaponInSlot } from "../play/player_turn.ts";
import { Weapon } from "../rules/arsenal.ts";
import type { Archive } from "../save/archive.ts";
import { isOn, Option, options } from "../settings/options.ts";
import { demo } from "./demo.ts";
import { session } from "./session.ts";

const FASTEST_MOVE = 50;
/** A button turns slowly at first, for aiming. */
const SLOW_TURN_TICS = 6;
const TURN_PER_MOUSE_COUNT = 8;

// deno-fmt-ignore
const WEAPON_ORDER = Uint8Array.of(
  Weapon.Fist, Weapon.Chainsaw, Weapon.Pistol, Weapon.Shotgun, Weapon.SuperShotgun, Weapon.Chaingun,
  Weapon.RocketLauncher, Weapon.PlasmaGun, Weapon.Bfg,
);

const intent = new Intent();
/** By local player: tics for which they have been turning, and the tenths of a turn that did not fit a command. */
const turningFor = new Int32Array(DEVICES);
const turnLeftOver = new Int32Array(DEVICES);

export function resetCommands(): void {
  turningFor.fill(0);
  turnLeftOver.fill(0);
}

export function readLocalCommands(): void {
  for (const player of players) {
    player.command.clear();
    if (player.index >= session.localPlayers || session.menuOpen) continue;
    intent.gather(player.index, session.localPlayers === 1 ? DEVICES - 1 : player.index);
    readMovement(player);
    readButtons(player);
  }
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
  const strafeSpeed = running ? 40 : 24;
  let sideways = move(Action.StrafeRight, Action.StrafeLeft, strafeSpeed);
  if (wants(Action.Strafe)) sideways += move(Action.TurnRight, Action.TurnLeft, strafeSpeed);
  else player.command.turn = readTurn(player.index, running ? 1280 : 640);
  player.command.forward = clamp(move(Action.Forward, Action.Backward, running ? 50 : 25), -FASTEST_MOVE, FASTEST_MOVE);
  player.command.sideways = clamp(sideways, -FASTEST_MOVE, FASTEST_MOVE);
}

function readTurn(seat: number, speed: number): number {
  const button = axis(intent.buttons, Action.TurnLeft, Action.TurnRight);
  const stick = axis(intent.sticks, Action.TurnLeft, Action.TurnRight);
  turningFor[seat] = button === 0 ? 0 : Math.min(turningFor[seat] + 1, SLOW_TURN_TICS);
  // A stick's travel is squared, which leaves most of it for fine aim.
  const turn = scaled(button, turningFor[seat] < SLOW_TURN_TICS ? 320 : speed) +
    scaled(scaled(stick, Math.abs(stick)), speed + (speed >> 1));
  const tenths = turnLeftOver[seat] + turn * 10 + mouse(Action.TurnLeft, Action.TurnRight) * TURN_PER_MOUSE_COUNT;
  // A demo keeps only the high byte of a turn.
  const step = demo.recording ? 256 : 1;
  turnLeftOver[seat] = tenths % (step * 10);
  return ((tenths / (step * 10)) | 0) * step << 16 >> 16;
}

function readButtons(player: Player): void {
  let buttons = (wants(Action.Fire) ? Button.Fire : 0) | (wants(Action.Use) ? Button.Use : 0);
  const slot = chosenSlot(player);
  if (slot !== Weapon.None) buttons |= Button.ChangeWeapon | slot << WEAPON_SHIFT;
  player.command.buttons = intent.taps[Action.Pause] !== 0 ? PAUSE_REQUEST : buttons;
}

function chosenSlot(player: Player): Weapon {
  for (let slot = 0; slot < 7; slot++) if (intent.taps[Action.Weapon1 + slot] !== 0) return slot;
  const direction = axis(intent.taps, Action.NextWeapon, Action.PreviousWeapon);
  if (direction === 0) return Weapon.None;
  const from = player.nextWeapon === Weapon.None ? player.weapon : player.nextWeapon;
  let place = 0;
  while (WEAPON_ORDER[place] !== from) place++;
  for (let tries = 1; tries < WEAPON_ORDER.length; tries++) {
    place = (place + direction + WEAPON_ORDER.length) % WEAPON_ORDER.length;
    const weapon: Weapon = WEAPON_ORDER[place];
    const slot = weapon === Weapon.SuperShotgun ? Weapon.Shotgun : weapon;
    // A command cannot always say which of two that share a number it means.
    if (canHold(player, weapon) && weaponInSlot(player, slot) === weapon) return slot;
  }
  return Weapon.None;
}

export function describeCommands(archive: Archive): void {
  for (let seat = 0; seat < DEVICES; seat++) {
    turningFor[seat] = archive.index(turningFor[seat], SLOW_TURN_TICS + 1);
    turnLeftOver[seat] = archive.range(turnLeftOver[seat], -2560, 2560);
  }
}
