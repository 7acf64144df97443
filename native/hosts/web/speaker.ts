// Plays the engine's mix as buffers laid end to end on the audio clock. Unlike a worklet, that works from a file and
// over plain HTTP.
import { mix } from "../../engine/main.ts";

const RATE: number = 48000;
const CHUNK: number = 512;
/** How far ahead of the audio clock sound is made. It grows after each gap, to suit the machine. */
const LEAST_LEAD: number = 5 * CHUNK;
const MOST_LEAD: number = 16 * CHUNK;
/** Chunks without a gap after which the lead shrinks again: about five seconds. */
const CALM_CHUNKS: number = 512;

export class Speaker {
  private readonly context: AudioContext = new AudioContext({ sampleRate: RATE });
  private readonly samples: Int16Array = new Int16Array(2 * CHUNK);
  /** Where on the audio clock the next chunk starts, in frames. */
  private next: number = 0;
  private resting: boolean = true;
  private lead: number = LEAST_LEAD;
  private calm: number = 0;
  private unheard: number = 0;
  private mixing: boolean = false;

  /** Browsers keep a page silent until the player has pressed something. */
  wake(): void {
    if (this.context.state !== "running") this.context.resume();
  }

  /** The silence that follows is meant. */
  rest(): void {
    this.resting = true;
  }

  /** Keeps sound in step with the game even while nobody can hear it. */
  advance(seconds: number): void {
    if (this.context.state === "running") return this.fill();
    for (this.unheard += seconds * RATE; this.unheard >= CHUNK; this.unheard -= CHUNK) this.mixChunk();
  }

  /** May be called in the middle of the engine's work, so that music plays on while a level loads. */
  fill(): void {
    if (this.mixing || this.context.state !== "running") return;
    const now = Math.round(this.context.currentTime * RATE);
    if (this.next <= now) {
      if (!this.resting) this.lead = Math.min(this.lead + 2 * CHUNK, MOST_LEAD);
      this.calm = 0;
      this.next = now + 2 * CHUNK;
    }
    this.resting = false;
    while (this.next < now + this.lead) {
      this.mixChunk();
      this.schedule();
      if (++this.calm % CALM_CHUNKS === 0) this.lead = Math.max(this.lead - CHUNK / 4, LEAST_LEAD);
    }
  }

  private mixChunk(): void {
    this.mixing = true;
    try {
      mix(this.samples, CHUNK, RATE);
    } finally {
      this.mixing = false;
    }
  }

  private schedule(): void {
    const { context, samples } = this;
    const buffer = context.createBuffer(2, CHUNK, RATE);
    for (let side = 0; side < 2; side++) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < CHUNK; i++) channel[i] = samples[2 * i + side] / 32768;
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.next / RATE);
    this.next += CHUNK;
  }
}
