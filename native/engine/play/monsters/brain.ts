// The last boss of Doom II, and the cubes from which its monsters hatch.
import { playSound } from "../../audio/effects.ts";
import { type Fixed, safeDivide, UNIT } from "../../core/fixed.ts";
import { dice } from "../../core/random.ts";
import { isPsx } from "../../data/disc.ts";
import { Kind } from "../../rules/kind.ts";
import { Sound } from "../../rules/sounds.ts";
import { stateNamed, states } from "../../rules/states.ts";
import type { Archive } from "../../save/archive.ts";
import { setState } from "../animation.ts";
import { forceMove } from "../collision.ts";
import { level, Skill, terms } from "../level.ts";
import { fireMissileAt } from "../missiles.ts";
import { remove, spawn } from "../pool.ts";
import { quotient } from "../psx/arithmetic.ts";
import { hatchAt } from "../psx/bosses.ts";
import { telefrag } from "../psx/contact.ts";
import { describeThingList, type Thing, things } from "../thing.ts";
import { spotsPlayer } from "./senses.ts";

const BLAST = stateNamed("brain.blast");

/** A monster for each roll of the dice, in proportion to its share. */
// deno-fmt-ignore
export const HATCHLINGS: Uint8Array = Uint8Array.from([
  [Kind.Imp, 50], [Kind.Demon, 40], [Kind.Spectre, 30], [Kind.PainElemental, 10], [Kind.Cacodemon, 30],
  [Kind.ArchVile, 2], [Kind.Revenant, 10], [Kind.Arachnotron, 20], [Kind.Mancubus, 30], [Kind.Knight, 24],
  [Kind.Baron, 10],
].flatMap(([kind, share]) => new Array<number>(share).fill(kind)));

class Brain {
  readonly targets: Thing[] = [];
  nextTarget: number = 0;
  /** The easy skills skip every other cube. As in the original, this outlives the level. */
  oddCube: boolean = false;

  describe(archive: Archive): void {
    this.nextTarget = archive.index(this.nextTarget, 0x1000000);
    describeThingList(archive, this.targets);
  }
}

export const brain: Brain = new Brain();

export function brainWake(_shooter: Thing): void {
  brain.targets.length = 0;
  if (!isPsx()) brain.nextTarget = 0;
  for (const thing of things) if (thing.kind === Kind.CubeTarget && thing.isActive()) brain.targets.push(thing);
  playSound(Sound.Bossit, null);
}

export function brainSpit(shooter: Thing): void {
  brain.oddCube = isPsx() && terms.skill <= Skill.Easy ? (dice.roll() & 1) === 0 : !brain.oddCube;
  if ((terms.skill <= Skill.Easy && !brain.oddCube) || brain.nextTarget >= brain.targets.length) return;
  const target = brain.targets[brain.nextTarget];
  brain.nextTarget = (brain.nextTarget + 1) % brain.targets.length;
  const cube = fireMissileAt(Kind.Cube, shooter, target);
  cube.target = target;
  // How many of its states the flight takes.
  const north = (target.y - shooter.y) | 0;
  cube.reactionTime = isPsx()
    ? (quotient(north, cube.momentumY * cube.tics) + UNIT - 1) >> 16
    : safeDivide(safeDivide(north, cube.momentumY), states.tics[cube.state]);
  playSound(Sound.Bospit, null);
}

export function cubeSound(cube: Thing): void {
  playSound(Sound.Boscub, cube);
  cubeFly(cube);
}

export function cubeFly(cube: Thing): void {
  const target = cube.target;
  cube.reactionTime = (cube.reactionTime - 1) | 0;
  if ((isPsx() ? cube.reactionTime > 0 : cube.reactionTime !== 0) || target === null) return;
  playSound(Sound.Telept, spawn(Kind.CubeFire, target.x, target.y, target.z));
  const monster = isPsx() ? hatchAt(target) : spawn(HATCHLINGS[dice.roll()], target.x, target.y, target.z);
  if (spotsPlayer(monster, true)) setState(monster, monster.traits.chase);
  if (isPsx()) telefrag(monster, monster.x, monster.y);
  else forceMove(monster, monster.x, monster.y);
  remove(cube);
}

export function brainPain(_brain: Thing): void {
  playSound(Sound.Bospn, null);
}

function startBlast(x: Fixed, y: Fixed): void {
  const blast = spawn(Kind.Rocket, x, y, 128 + dice.roll() * 2 * UNIT);
  blast.momentumZ = dice.roll() * 512;
  setState(blast, BLAST);
  blast.hurry(7);
}

export function brainScream(head: Thing): void {
  for (let dx = -196; dx < 320; dx += 8) startBlast((head.x + dx * UNIT) | 0, (head.y - 320 * UNIT) | 0);
  playSound(Sound.Bosdth, null);
}

export function brainExplode(blast: Thing): void {
  startBlast((blast.x + dice.spread() * 2048) | 0, blast.y);
}

export function brainDeath(_head: Thing): void {
  level.leave();
}
