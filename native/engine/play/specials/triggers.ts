// Sets off a line's special when it is crossed, used or shot.
import { playSound } from "../../audio/effects.ts";
import { CdRole, isPsx } from "../../data/disc.ts";
import { hasMap, isSequel } from "../../data/game.ts";
import { type Line, LineFlag, lineHas, LineMark, lines, lineSpecial } from "../../data/geometry.ts";
import { cdTrackOf, loopCdTrack } from "../../audio/psx/cues.ts";
import { Kind } from "../../rules/kind.ts";
import { Job, type LineSpecial, Lock, specialNumbered, Trigger } from "../../rules/line_specials.ts";
import { Sound } from "../../rules/sounds.ts";
import { text } from "../../rules/texts.ts";
import { Behaviour, setStopped } from "../effect.ts";
import { Exit, level } from "../level.ts";
import { backOf, hasBack } from "../opening.ts";
import { Key } from "../player.ts";
import type { Sector } from "../sector.ts";
import type { Thing } from "../thing.ts";
import { startCeilings } from "./ceilings.ts";
import { pushDoor, startDoors } from "./doors.ts";
import { startDonuts, startFloors, startStairs } from "./floors.ts";
import { startLifts } from "./lifts.ts";
import { dimLights, setLights, startStrobes } from "./lights.ts";
import { throwSwitch } from "./switches.ts";
import { teleport } from "./teleport.ts";

/** The keys of the texts for each Lock. */
const LOCKED_DOOR: readonly string[] = ["", "PD_BLUEK", "PD_YELLOWK", "PD_REDK"];
const LOCKED_SWITCH: readonly string[] = ["", "PD_BLUEO", "PD_YELLOWO", "PD_REDO"];

function answersTo(special: LineSpecial, trigger: Trigger, thing: Thing): boolean {
  return special.trigger === trigger && (thing.player !== null || special.forMonsters);
}

/** The missiles of Doom II were never added to this list, so they do open doors and lower lifts. */
function isWeightless(kind: Kind): boolean {
  return kind === Kind.Rocket || kind === Kind.Plasma || kind === Kind.BfgBall || kind === Kind.ImpShot ||
    kind === Kind.CacodemonShot || kind === Kind.BaronShot;
}

/** `side` is the one that the thing came from. */
export function crossLine(line: Line, side: number, thing: Thing): void {
  const special = specialNumbered(lineSpecial(line));
  if (!answersTo(special, Trigger.Walk, thing) || isWeightless(thing.kind)) return;
  if (special.job === Job.MonsterTeleport && thing.player !== null) return;
  if (special.job !== Job.Teleport && special.job !== Job.MonsterTeleport) startJob(special, line);
  else if (side === 0) teleport(thing, lines.tag[line]);
  if (!special.repeats) lines.marks[line] |= LineMark.Spent;
}

export function shootLine(line: Line, shooter: Thing): void {
  const special = specialNumbered(lineSpecial(line));
  if (!answersTo(special, Trigger.Gun, shooter)) return;
  if (startJob(special, line) || !isPsx()) throwSwitch(line, special.repeats);
}

/** True if a monster takes it for a door that it can open. It is wrong about the locked ones. */
export function useLine(line: Line, user: Thing): boolean {
  const special = specialNumbered(lineSpecial(line));
  if (answersTo(special, Trigger.Switch, user)) {
    if (unlocks(user, special.lock, LOCKED_SWITCH) && startJob(special, line)) throwSwitch(line, special.repeats);
    return false;
  }
  if (!answersTo(special, Trigger.Push, user) || (user.player === null && lineHas(line, LineFlag.Secret))) return false;
  if (unlocks(user, special.lock, LOCKED_DOOR) && hasBack(line) && !(isPsx() && isBusy(backOf(line)))) {
    pushDoor(backOf(line), special.detail, special.job === Job.FastDoor, user);
    if (!special.repeats) lines.marks[line] |= LineMark.Spent;
  }
  return true;
}

/** With something other than a door. */
function isBusy(sector: Sector): boolean {
  return sector.mover !== null && sector.mover.behaviour !== Behaviour.Door;
}

function unlocks(user: Thing, lock: Lock, refusals: readonly string[]): boolean {
  if (lock === Lock.None) return true;
  const player = user.player;
  if (player === null) return false;
  if ((player.keys & (Key.BlueCard | Key.BlueSkull) << lock - Lock.Blue) !== 0) return true;
  player.message = text(refusals[lock]);
  player.wantedKey = Key.BlueCard << lock - Lock.Blue;
  playSound(Sound.Oof, isPsx() ? user : null);
  return false;
}

/** False if there was nothing for it to do. */
function startJob(special: LineSpecial, line: Line): boolean {
  const tag = lines.tag[line];
  switch (special.job) {
    case Job.Door:
    case Job.FastDoor:
      return startDoors(tag, special.detail, special.job === Job.FastDoor);
    case Job.Lift:
      return startLifts(line, special.detail);
    case Job.Floor:
      return startFloors(tag, special.detail, line);
    case Job.Stairs:
      return startStairs(tag, special.detail);
    case Job.Donut:
      return startDonuts(tag);
    case Job.Ceiling:
      return startCeilings(tag, special.detail);
    case Job.StopLift:
      setStopped(Behaviour.Lift, tag, true);
      break;
    case Job.StopCeiling:
      setStopped(Behaviour.Ceiling, tag, true);
      break;
    case Job.SetLight:
    case Job.BrightestLight:
      setLights(tag, special.detail);
      break;
    case Job.DarkestLight:
      dimLights(tag);
      break;
    case Job.Strobe:
      startStrobes(tag);
      break;
    case Job.Exit:
      level.leave();
      break;
    case Job.SecretExit:
      if (isPsx()) level.leaveFor(tag);
      // The German Doom II has no secret levels.
      else level.exit = isSequel() && !hasMap(1, 31) ? Exit.Normal : Exit.Secret;
      break;
    case Job.ClubMusic:
      if (isPsx()) loopCdTrack(tag > 0 ? tag : cdTrackOf(CdRole.Club));
      break;
  }
  return true;
}
