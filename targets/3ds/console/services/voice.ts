// The DSP's first voice, as far as streaming stereo PCM16 at the DSP's own rate needs it.
import { demand } from "../violation.ts";

interface Queued {
  physical: number;
  frames: number;
  id: number;
}

const [PLAYING, RATE, QUEUE, GAINS, SYNC]: number[] = [0x10000, 0x40000, 0x80000, 0x2000000, 0x10000000];
const [FIRST_BUFFER, STEREO_PCM16, MOST_QUEUED]: number[] = [0x40000000, 6, 5];

export class Voice {
  #queue: Queued[] = [];
  #position: number = 0;
  #playing: boolean = false;
  #gains: number[] = [0, 0];
  #rate: number = 0;
  #sync: number = 0;
  #reportedId: number = 0;

  /** `samplesAt` gives what the DSP would read at a physical address. */
  constructor(private readonly samplesAt: (physical: number, size: number) => DataView) {}

  /** Takes the changes that the program has marked. */
  configure(settings: DataView): void {
    const half = (at: number): number => settings.getUint16(at, true);
    const swapped = (at: number): number => half(at) * 0x10000 + half(at + 2);
    const changes = settings.getUint32(0, true);
    settings.setUint32(0, 0);
    if (changes & GAINS) this.#gains = [settings.getFloat32(4, true), settings.getFloat32(8, true)];
    if (changes & RATE) this.#rate = settings.getFloat32(0x34, true);
    if (changes & SYNC) this.#sync = half(0xa2);
    if (changes & PLAYING) this.#playing = settings.getUint8(0xa0) !== 0;
    if (changes & FIRST_BUFFER) {
      demand(half(0xb4) === STEREO_PCM16 && this.#rate === 1, "sound", "only stereo PCM16 at rate 1 is emulated");
      this.#queue = [{ physical: swapped(0xac), frames: swapped(0xb0), id: half(0xbe) }];
      this.#position = 0;
    }
    if (changes & QUEUE) {
      demand(this.#queue.length > 0, "sound", "a buffer was queued behind nothing");
      const added = [0, 1, 2, 3].filter((slot) => half(0x4a) >> slot & 1).map((slot) => 0x4c + 20 * slot)
        .map((at) => ({ physical: swapped(at), frames: swapped(at + 4), id: half(at + 16) }));
      const first = this.#queue[0].id;
      this.#queue.push(...added.sort((a, b) => (a.id - first & 0xffff) - (b.id - first & 0xffff)));
      settings.setUint16(0x4a, 0);
    }
    const sound = this.#queue.length <= MOST_QUEUED && this.#queue.every(({ id, frames }) => id > 0 && frames > 0);
    demand(sound, "sound", "the queue is too long, or a buffer is empty or has id 0");
  }

  /** Fills `out` with interleaved samples, as far as there are any. */
  play(out: Int16Array, volume: number): void {
    for (let filled = 0; filled < out.length && this.#playing && this.#queue.length > 0;) {
      const { physical, frames } = this.#queue[0];
      const samples = this.samplesAt(physical, 4 * frames);
      for (; filled < out.length && this.#position < 2 * frames; filled++, this.#position++) {
        out[filled] = samples.getInt16(2 * this.#position, true) * this.#gains[filled % 2] * volume;
      }
      if (this.#position < 2 * frames) return;
      this.#position = 0;
      this.#queue.shift();
      this.#playing = this.#queue.length > 0;
    }
  }

  report(status: DataView): void {
    const id = this.#queue[0]?.id ?? 0;
    status.setUint8(0, Number(this.#playing));
    status.setUint8(1, Number(id !== this.#reportedId));
    status.setUint16(2, this.#sync, true);
    status.setUint16(8, this.#reportedId = id, true);
  }
}
