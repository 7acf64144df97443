// Streams CD tracks from the pack, a third of a second at a time.
import { NO_BYTES } from "../../core/bytes.ts";
import { type Fixed, UNIT } from "../../core/fixed.ts";
import { host } from "../../core/host.ts";
import { asBytes, type Bytes } from "../../core/intrinsics.ts";
import { type Lump, lumpCount, NO_LUMP, wad } from "../../data/wad.ts";
import type { Archive } from "../../save/archive.ts";
import { addBlock, BLOCK, type Bus, describeGain, LOWEST_RATE } from "../mix/block.ts";
import { resamplerFor, TAPS } from "../mix/resampler.ts";
import { ADPCM_BYTES, SampleQueue } from "./adpcm.ts";
import { cdLump, cues } from "./cues.ts";
import { CD_RATE } from "./format.ts";

const PAIR_BYTES = 2 * ADPCM_BYTES;
const CHUNK_BYTES = 1 << 14;
const MOST_USED = BLOCK * CD_RATE / LOWEST_RATE + 1;
/** The game never turns the CD up further than this. */
const CD_VOLUME = 0x3cff;
/** A track that is stopped or paused fades in a quarter of a second. */
const FADES_A_SECOND = 4;

class CdPlayer {
  /** That of `cues` when it was last followed. */
  private serial: number = 0;
  private lump: Lump = NO_LUMP;
  private loopedLump: Lump = NO_LUMP;
  /** Of the next pair of blocks, in the lump. */
  private offset: number = 0;
  private fraction: Fixed = 0;
  private gain: number = 0;
  private readonly left: SampleQueue = new SampleQueue(TAPS, MOST_USED);
  private readonly right: SampleQueue = new SampleQueue(TAPS, MOST_USED);
  private readonly resampled: Int16Array = new Int16Array(BLOCK);
  /** The chunk that was last read. It is only a cache. */
  private readonly buffer: Uint8Array = new Uint8Array(CHUNK_BYTES);
  private chunk: Bytes = NO_BYTES;
  private chunkLump: Lump = NO_LUMP;
  private chunkStart: number = 0;

  reset(): void {
    this.serial = 0;
    this.lump = NO_LUMP;
    this.chunkLump = NO_LUMP;
  }

  /** Adds a block to the bus. While `master` is 0 the track waits. */
  play(bus: Bus, rate: number, master: number): void {
    const wanted = master * CD_VOLUME >> 15;
    if (this.serial !== cues.serial && (this.lump === NO_LUMP || this.gain === 0)) this.open(wanted);
    if (this.lump === NO_LUMP) return;
    const from = this.gain;
    const fall = (FADES_A_SECOND * BLOCK * CD_VOLUME / rate) | 0;
    this.gain = Math.max(this.serial === cues.serial ? wanted : 0, from - fall);
    if (from + this.gain === 0) return;

    const end = this.fraction + BLOCK * resamplerFor(CD_RATE, rate).step;
    while (this.left.lacks(end >> 16)) this.decode();
    this.addSide(bus.left, this.left, rate, from, end >> 16);
    this.addSide(bus.right, this.right, rate, from, end >> 16);
    this.fraction = end & UNIT - 1;
  }

  private open(gain: number): void {
    this.serial = cues.serial;
    this.loopedLump = cdLump(cues.loopedTrack);
    this.lump = cdLump(cues.track) === NO_LUMP ? this.loopedLump : cdLump(cues.track);
    this.offset = 0;
    this.fraction = 0;
    this.gain = gain;
    this.left.clear();
    this.right.clear();
  }

  private addSide(bus: Int32Array, queue: SampleQueue, rate: number, from: number, used: number): void {
    resamplerFor(CD_RATE, rate).run(queue.samples, this.fraction, this.resampled, 0);
    addBlock(bus, this.resampled, 0, from, this.gain);
    queue.drop(used);
  }

  /** A track's first blocks depend on nothing before them, so one can follow another without a gap. */
  private decode(): void {
    if (this.lump !== NO_LUMP && this.offset > wad.size[this.lump] - PAIR_BYTES) {
      this.lump = this.loopedLump;
      this.offset = 0;
    }
    if (this.lump === NO_LUMP || !this.fetch()) {
      this.lump = NO_LUMP;
      this.left.addSilence();
      this.right.addSilence();
      return;
    }
    this.left.addBlock(this.chunk, this.offset - this.chunkStart);
    this.right.addBlock(this.chunk, this.offset - this.chunkStart + ADPCM_BYTES);
    this.offset += PAIR_BYTES;
  }

  /** Whether the chunk now holds the next pair. If the pack cannot be read, the music ends and the game goes on. */
  private fetch(): boolean {
    const lump = this.lump;
    const start = this.offset & -CHUNK_BYTES;
    if (lump === this.chunkLump && start === this.chunkStart) return true;
    const count = Math.min(wad.size[lump] - start, CHUNK_BYTES);
    const read = count >= PAIR_BYTES && host.readInto(wad.file[lump], wad.offset[lump] + start, count, this.buffer);
    this.chunk = asBytes(this.buffer);
    this.chunkLump = read ? lump : NO_LUMP;
    this.chunkStart = start;
    return read;
  }

  describe(archive: Archive): void {
    this.serial = archive.int(this.serial);
    this.lump = archive.range(this.lump, NO_LUMP, lumpCount() - 1);
    if (this.lump === NO_LUMP) return;
    this.loopedLump = archive.range(this.loopedLump, NO_LUMP, lumpCount() - 1);
    this.offset = archive.range(this.offset, 0, wad.size[this.lump]) & -PAIR_BYTES;
    this.fraction = archive.index(this.fraction, UNIT);
    this.gain = describeGain(archive, this.gain);
    this.left.describe(archive);
    this.right.describe(archive);
    this.right.length = this.left.length;
  }
}

export const cdPlayer: CdPlayer = new CdPlayer();
