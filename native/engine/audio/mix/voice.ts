// Plays whatever one channel holds.
import { sine } from "../../core/angles.ts";
import { Sound, SOUND_COUNT } from "../../rules/sounds.ts";
import type { Archive } from "../../save/archive.ts";
import { isOn, Option, OPTION_SPECS, options } from "../../settings/options.ts";
import { type Channel, Source } from "../channels.ts";
import { addBlock, BLOCK, type Bus, describeGain, FULL_GAIN } from "./block.ts";
import { clips } from "./clips.ts";
import { Ears, hasHrtf, NO_PLACE, placeOf, TAIL_BLOCKS } from "./hrtf.ts";
import { reverb } from "./reverb.ts";
import { muffle } from "./shelf.ts";

const dulled = new Int16Array(BLOCK);

export class Voice {
  /** That of the channel when it was last looked at. */
  private serial: number = 0;
  private sound: Sound = Sound.None;
  private block: number = 0;
  /** The gains at the end of the last block. Through the HRTF, `left` serves both ears. */
  private left: number = 0;
  private right: number = 0;
  private send: number = 0;
  private muffling: number = 0;
  private lowPass: number = 0;
  /** Where the HRTF last put it, or NO_PLACE if it is panned. */
  private place: number = NO_PLACE;
  private readonly ears: Ears = new Ears();

  /** Falls silent. Once the channels have been reset too, it also forgets what it saw there. */
  reset(channelsAreNew: boolean): void {
    if (channelsAreNew) this.serial = 0;
    this.sound = Sound.None;
    this.ears.forget();
  }

  /** Adds a block to the bus. A sound that is cut off fades within it, while the next already starts. */
  play(channel: Channel, bus: Bus, rate: number): void {
    const starting = channel.serial !== this.serial;
    if (starting) {
      if (this.sound !== Sound.None) this.addTo(bus, rate, 0, 0, 0, this.place);
      this.serial = channel.serial;
      this.sound = channel.sound;
      this.block = 0;
      this.lowPass = 0;
      this.muffling = Math.max(channel.muffling, 0);
    }
    if (this.sound === Sound.None) return;

    const volume = (options[Option.SoundVolume] * FULL_GAIN / OPTION_SPECS[Option.SoundVolume].highest) | 0;
    const gain = volume * channel.loudness >> 15;
    const binaural = starting ? channel.apart && isOn(Option.Hrtf) && hasHrtf() : this.place !== NO_PLACE;
    // Clips are at half scale, so each ear has half of the sound when these are equal. One ear never has more than 7/8.
    const swing = binaural || !channel.apart ? 0 : gain * (3 * sine(channel.bearing) >> 3) >> 15;
    // The room's answer fades less with distance than the sound itself does.
    const send = channel.source !== Source.Ear && isOn(Option.Reverb) ? gain + (gain * (volume - gain) >> 15) : 0;
    this.muffling += (Math.max(channel.muffling, 0) - this.muffling) >> 3;
    const place = binaural ? placeOf(channel.bearing, channel.elevation, this.muffling) : NO_PLACE;
    if (starting) this.settle(gain + swing, gain - swing, send, place);
    this.addTo(bus, rate, gain + swing, gain - swing, send, place);
  }

  private settle(left: number, right: number, send: number, place: number): void {
    this.left = left;
    this.right = right;
    this.send = send;
    this.place = place;
  }

  /** Adds the next block while moving to these gains. */
  private addTo(bus: Bus, rate: number, left: number, right: number, send: number, place: number): void {
    const blocks = clips.blockCount(this.sound);
    if (place !== NO_PLACE) this.ears.add(bus, this.sound, this.block, this.place, place, this.left, left, rate);
    if (this.block < blocks) {
      let source = clips.samples;
      let at = clips.find(this.sound, this.block);
      if (this.muffling > 0) {
        this.lowPass = muffle(source, at, dulled, this.muffling, rate, this.lowPass);
        source = dulled;
        at = 0;
      }
      if (place === NO_PLACE) {
        addBlock(bus.left, source, at, this.left, left);
        addBlock(bus.right, source, at, this.right, right);
      }
      if (this.send + send > 0) reverb.feed(source, at, this.send, send);
    }
    this.settle(left, right, send, place);
    if (++this.block >= blocks + (place === NO_PLACE ? 0 : TAIL_BLOCKS)) this.sound = Sound.None;
  }

  describe(archive: Archive): void {
    this.serial = archive.int(this.serial);
    this.sound = archive.index(this.sound, SOUND_COUNT);
    if (this.sound === Sound.None) return;
    this.block = archive.index(this.block, 1 << 24);
    this.left = describeGain(archive, this.left);
    this.right = describeGain(archive, this.right);
    this.send = describeGain(archive, this.send);
    this.muffling = archive.range(this.muffling, 0, 1 << 15);
    this.lowPass = archive.range(this.lowPass, -1 << 23, 1 << 23);
    const place = archive.range(this.place, NO_PLACE, 1 << 30);
    this.place = place !== NO_PLACE && hasHrtf() ? place : NO_PLACE;
  }
}
