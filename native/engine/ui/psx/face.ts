// What moves on the PlayStation's status bar: the face, and the key that a door has asked for. Ticks are the world's.
import { playPrivateSound } from "../../audio/effects.ts";
import { angleOf, DEGREES_45 } from "../../core/angles.ts";
import { clamp } from "../../core/fixed.ts";
import { cosmeticDice } from "../../core/random.ts";
import { Cheat, type Player, Power } from "../../play/player.ts";
import { Weapon } from "../../rules/arsenal.ts";
import { Sound } from "../../rules/sounds.ts";
import type { Archive } from "../../save/archive.ts";

/** Each comes in five states of injury. */
// deno-fmt-ignore
export enum Pose { Ahead, GlanceOne, GlanceTwo, Left, Right, Ouch, Grin, Snarl, Count }

// deno-fmt-ignore
export enum Portrait { God = 40, Dead, FirstGib, Gone = 47 }

const POSE_TICKS = 15;
const TICKS_TO_SNARL = 15;
const GIB_TICKS = 2 * (Portrait.Gone - Portrait.FirstGib);
const GIBBING_HEALTH = -50;
const HEAVY_BLOW = 30;
/** A key blinks three times, each four ticks off and four on. */
const BLINK_TICKS = 24;
const SIDEWAYS = DEGREES_45 + (DEGREES_45 >> 1);

export class PsxFace {
  private pose: Pose = Pose.Ahead;
  private ticks: number = 0;
  private firingTicks: number = 0;
  private gibTicks: number = 0;
  private knownWeapons: number = 0;
  private lastPain: number = 0;
  private lastPoints: number = 0;
  private wantedKey: number = 0;
  private blinkTicks: number = 0;

  reset(player: Player): void {
    this.hold(Pose.Ahead, 0);
    this.firingTicks = 0;
    this.gibTicks = 0;
    this.wantedKey = 0;
    this.blinkTicks = 0;
    this.note(player);
  }

  /** Returns the portrait to show. */
  tick(player: Player): number {
    if (--this.ticks <= 0) {
      const glance = cosmeticDice.roll() & 3;
      this.hold(glance === 3 ? Pose.GlanceOne : glance, cosmeticDice.roll() & 15);
    }
    const isRapid = player.weapon === Weapon.Chaingun || player.weapon === Weapon.PlasmaGun;
    this.firingTicks = player.fireHeld && isRapid ? Math.min(this.firingTicks + 1, TICKS_TO_SNARL) : 0;
    if (this.firingTicks === TICKS_TO_SNARL) this.hold(Pose.Snarl, POSE_TICKS);
    if ((player.weapons & ~this.knownWeapons) !== 0) this.hold(Pose.Grin, POSE_TICKS);
    if (player.painFlash > this.lastPain) this.wince(player);
    this.note(player);
    if (this.blinkTicks > 0 && (--this.blinkTicks & 7) === 4) playPrivateSound(Sound.Itemup, player);

    const gibbed = player.health <= 0 && player.thing!.health < GIBBING_HEALTH;
    this.gibTicks = gibbed ? Math.min(this.gibTicks + 1, GIB_TICKS + 1) : 0;
    if ((player.cheats & Cheat.God) !== 0 || player.powers[Power.Invulnerability] !== 0) return Portrait.God;
    if (gibbed) return Portrait.FirstGib + ((this.gibTicks - 1) >> 1);
    if (player.health <= 0) return Portrait.Dead;
    return clamp(4 - ((player.health / 20) | 0), 0, 4) * Pose.Count + this.pose;
  }

  askFor(key: number): void {
    this.wantedKey = key;
    this.blinkTicks = BLINK_TICKS;
  }

  /** The bit of the key that is lit although the player lacks it, or 0. */
  blinkingKey(): number {
    return ((this.blinkTicks - 1) & 4) === 0 ? this.wantedKey : 0;
  }

  describe(archive: Archive): void {
    this.pose = archive.index(this.pose, Pose.Count);
    this.ticks = archive.range(this.ticks, 0, POSE_TICKS);
    this.firingTicks = archive.range(this.firingTicks, 0, TICKS_TO_SNARL);
    this.gibTicks = archive.range(this.gibTicks, 0, GIB_TICKS + 1);
    this.knownWeapons = archive.int(this.knownWeapons);
    this.lastPain = archive.int(this.lastPain);
    this.lastPoints = archive.int(this.lastPoints);
    this.wantedKey = archive.int(this.wantedKey);
    this.blinkTicks = archive.range(this.blinkTicks, 0, BLINK_TICKS);
  }

  private wince(player: Player): void {
    const self = player.thing!;
    const attacker = player.attacker;
    if (((this.lastPoints - player.health - player.armor) | 0) > HEAVY_BLOW) this.hold(Pose.Ouch, POSE_TICKS);
    else if (attacker === null) this.hold(Pose.Snarl, POSE_TICKS);
    if (attacker === null || attacker === self) return;
    const push = (angleOf((self.x - attacker.x) | 0, (self.y - attacker.y) | 0) - self.angle) | 0;
    if (push > SIDEWAYS) this.hold(Pose.Right, POSE_TICKS);
    else if (push < -SIDEWAYS) this.hold(Pose.Left, POSE_TICKS);
  }

  private hold(pose: Pose, ticks: number): void {
    this.pose = pose;
    this.ticks = ticks;
  }

  private note(player: Player): void {
    this.knownWeapons = player.weapons;
    this.lastPain = player.painFlash;
    this.lastPoints = (player.health + player.armor) | 0;
  }
}
