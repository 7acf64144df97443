// The face in the status bar.
import { angleOf, DEGREES_45 } from "../core/angles.ts";
import { clamp } from "../core/fixed.ts";
import { cosmeticDice } from "../core/random.ts";
import { isPsx } from "../data/disc.ts";
import { TICS_PER_SECOND } from "../play/level.ts";
import { Cheat, type Player, Power } from "../play/player.ts";
import type { Archive } from "../save/archive.ts";
import { Portrait } from "./psx/face.ts";

/** Each comes in five states of injury. */
// deno-fmt-ignore
enum Look { GlanceOne, GlanceTwo, GlanceThree, Right, Left, Ouch, Grin, Snarl, Count }

/** A mood gives way to any that is further down this list, and otherwise lasts its time. */
// deno-fmt-ignore
enum Mood { Idle, Godlike, Firing, Hurt, Attacked, Armed, Dead }

const INJURIES = 5;
const GOD = INJURIES * Look.Count;
const DEAD = GOD + 1;
const GLANCE_TICS = TICS_PER_SECOND >> 1;
const TICS_TO_SNARL = 2 * TICS_PER_SECOND;

export const FACE_NAMES: readonly string[] = Array.from(
  { length: INJURIES },
  (_, injury) =>
    ["ST#0", "ST#1", "ST#2", "TR#0", "TL#0", "OUCH#", "EVL#", "KILL#"]
      .map((look) => `STF${look.replace("#", `${injury}`)}`),
).flat().concat("STFGOD0", "STFDEAD0");

function portraitOf(player: Player, look: Look): number {
  return ((((100 - clamp(player.health, 0, 100)) * INJURIES) / 101) | 0) * Look.Count + look;
}

function lookAtAttacker(player: Player): Look {
  const self = player.thing!;
  const attacker = player.attacker!;
  const bearing = (angleOf((attacker.x - self.x) | 0, (attacker.y - self.y) | 0) - self.angle) | 0;
  if (bearing > -DEGREES_45 && bearing < DEGREES_45) return Look.Snarl;
  return bearing < 0 ? Look.Right : Look.Left;
}

export class Face {
  /** Its place in FACE_NAMES, or among the PlayStation's faces. */
  portrait: number = 0;
  private mood: Mood = Mood.Idle;
  private tics: number = 0;
  private firingTics: number = 0;
  private knownWeapons: number = 0;
  private lastHealth: number = 0;

  reset(player: Player): void {
    this.show(Mood.Idle, 0, 0);
    this.firingTics = 0;
    this.knownWeapons = player.weapons;
    this.lastHealth = player.health;
  }

  tick(player: Player): void {
    if (player.health <= 0) this.offer(Mood.Dead, DEAD, 1);
    if (player.pickupFlash > 0 && player.weapons !== this.knownWeapons) {
      this.knownWeapons = player.weapons;
      this.offer(Mood.Armed, portraitOf(player, Look.Grin), 2 * TICS_PER_SECOND);
    }
    if (player.painFlash > 0) this.wince(player);
    this.firingTics = player.fireHeld ? Math.min(this.firingTics + 1, TICS_TO_SNARL + 1) : 0;
    if (this.firingTics > TICS_TO_SNARL) this.offer(Mood.Firing, portraitOf(player, Look.Snarl), 1);
    if ((player.cheats & Cheat.God) !== 0 || player.powers[Power.Invulnerability] !== 0) {
      this.offer(Mood.Godlike, GOD, 1);
    }
    if (this.tics === 0) this.show(Mood.Idle, portraitOf(player, cosmeticDice.roll() % 3), GLANCE_TICS);
    this.tics--;
    this.lastHealth = player.health;
  }

  describe(archive: Archive): void {
    this.portrait = archive.index(this.portrait, isPsx() ? Portrait.Gone + 1 : FACE_NAMES.length);
    this.mood = archive.index(this.mood, Mood.Dead + 1);
    this.tics = archive.range(this.tics, 0, 2 * TICS_PER_SECOND);
    this.firingTics = archive.range(this.firingTics, 0, TICS_TO_SNARL + 1);
    this.knownWeapons = archive.int(this.knownWeapons);
    this.lastHealth = archive.int(this.lastHealth);
  }

  private wince(player: Player): void {
    // The original had this comparison backwards, so the famous face takes a large gain of health while in pain.
    if (((player.health - this.lastHealth) | 0) > 20) {
      this.offer(Mood.Attacked, portraitOf(player, Look.Ouch), TICS_PER_SECOND);
    } else if (player.attacker !== null && player.attacker !== player.thing) {
      this.offer(Mood.Attacked, portraitOf(player, lookAtAttacker(player)), TICS_PER_SECOND);
    } else this.offer(Mood.Hurt, portraitOf(player, Look.Snarl), TICS_PER_SECOND);
  }

  private offer(mood: Mood, portrait: number, tics: number): void {
    if (mood >= this.mood) this.show(mood, portrait, tics);
  }

  private show(mood: Mood, portrait: number, tics: number): void {
    this.mood = mood;
    this.portrait = portrait;
    this.tics = tics;
  }
}
