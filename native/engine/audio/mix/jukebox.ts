// Plays whichever song is wanted.
import { NO_BYTES } from "../../core/bytes.ts";
import { host } from "../../core/host.ts";
import { cachedLump, findLump, type Lump, lumpCount, lumpName, NO_LUMP, readLump } from "../../data/wad.ts";
import type { Archive } from "../../save/archive.ts";
import { isOn, Option, options } from "../../settings/options.ts";
import { song } from "../music.ts";
import { CHIP_RATE } from "../synth/chip.ts";
import { Synthesiser } from "../synth/synthesiser.ts";
import { addBlock, type Bus, describeGain, FULL_GAIN } from "./block.ts";
import { resamplerFor } from "./resampler.ts";

class Jukebox {
  private readonly synthesiser: Synthesiser = new Synthesiser();
  private lump: Lump = NO_LUMP;
  /** That of `song` when it was last looked at. */
  private serial: number = 0;
  private gain: number = 0;
  /** The lumps whose faults have been logged. */
  private readonly reported: Lump[] = [];

  reset(): void {
    this.open(NO_LUMP, false);
    this.serial = 0;
    this.gain = 0;
    this.reported.length = 0;
  }

  /** Adds a block to the bus. While the music is paused or turned right down, the song waits and costs nothing. */
  play(bus: Bus, rate: number): void {
    // The usual volume gives the chip's own level. Few songs use half of its range, so there is room above that.
    const wanted = song.paused ? 0 : options[Option.MusicVolume] * (FULL_GAIN >> 3);
    if (song.serial !== this.serial || isOn(Option.StereoMusic) !== this.synthesiser.stereo) {
      this.addTo(bus, rate, 0);
      this.open(song.lump, isOn(Option.StereoMusic));
      this.serial = song.serial;
      this.gain = wanted;
    }
    this.addTo(bus, rate, wanted);
  }

  private addTo(bus: Bus, rate: number, gain: number): void {
    const synthesiser = this.synthesiser;
    if (synthesiser.isPlayable() && this.gain + gain > 0) {
      synthesiser.render(resamplerFor(CHIP_RATE, rate), song.looping);
      addBlock(bus.left, synthesiser.left(), 0, this.gain, gain);
      addBlock(bus.right, synthesiser.right(), 0, this.gain, gain);
      if (synthesiser.score.cutShort) this.report("is cut short");
    }
    this.gain = gain;
  }

  private open(lump: Lump, stereo: boolean): void {
    this.lump = lump;
    const instruments = lump === NO_LUMP ? NO_LUMP : findLump("GENMIDI");
    const fault = this.synthesiser.open(
      lump === NO_LUMP ? NO_BYTES : readLump(lump),
      instruments === NO_LUMP ? NO_BYTES : cachedLump(instruments),
      stereo,
    );
    if (lump !== NO_LUMP && fault !== "") this.report(fault);
  }

  private report(fault: string): void {
    for (const lump of this.reported) if (lump === this.lump) return;
    this.reported.push(this.lump);
    host.log(`The music lump ${lumpName(this.lump)} ${fault}.`);
  }

  describe(archive: Archive): void {
    const lump = archive.range(this.lump, NO_LUMP, lumpCount() - 1);
    const stereo = archive.flag(this.synthesiser.stereo);
    if (lump !== this.lump || stereo !== this.synthesiser.stereo) this.open(lump, stereo);
    this.serial = archive.int(this.serial);
    this.gain = describeGain(archive, this.gain);
    this.synthesiser.describe(archive);
  }
}

export const jukebox: Jukebox = new Jukebox();
