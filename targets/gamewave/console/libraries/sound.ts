// audio and movie. Nothing is mixed or decoded: what would be heard is written down.
import { SOUND_RATE } from "../../../../native/hosts/gamewave/disc.ts";
import { readZwf } from "../../formats/zwf.ts";
import type { Disc } from "../disc.ts";
import type { Heap } from "../lua/heap.ts";
import type { Library } from "../lua/machine.ts";
import { Fault, text } from "../lua/values.ts";
import { int, Slots } from "./checks.ts";
import { absolute, FAILED, type Files } from "./files.ts";

const VOICES = 8;

interface Effect {
  readonly name: string;
  readonly samples: number;
  endMs: number;
}

export class Effects {
  readonly played: { name: string; startMs: number; endMs: number }[] = [];
  /** The most that have sounded together. */
  mostAtOnce: number = 0;
  private readonly loaded: Slots<Effect> = new Slots("sound", 1024);
  private ends: number[] = [];

  constructor(private readonly heap: Heap, private readonly files: Files, private readonly now: () => number) {}

  readonly library: Library = {
    Load: (resource, name) => {
      const file = this.files.readIn(resource, name);
      if (!file) return FAILED;
      const samples = readZwf(file).length;
      this.heap.reserve(2 * samples);
      return this.loaded.add({ name: text(name), samples, endMs: 0 });
    },
    Play: (sound, delay) => {
      if (int(delay) !== 0) throw new Fault("one emulator takes a sound's delay for a loop");
      const [effect, startMs] = [this.loaded.get(sound), this.now()];
      effect.endMs = startMs + effect.samples * 1000 / SOUND_RATE;
      this.ends = [...this.ends.filter((end) => end > startMs), effect.endMs];
      if (this.ends.length > VOICES) throw new Fault(`${effect.name} would wait for one of ${VOICES} sounds to end`);
      this.mostAtOnce = Math.max(this.mostAtOnce, this.ends.length);
      this.played.push({ name: effect.name, startMs, endMs: effect.endMs });
    },
    Unload: (sound) => {
      const { name, samples, endMs } = this.loaded.remove(sound);
      if (endMs > this.now()) throw new Fault(`${name} is unloaded while it sounds`);
      this.heap.release(2 * samples);
    },
  };
}

/** A movie never reaches its end here. */
export class Movies {
  path: string | undefined;
  loops: boolean = false;
  state: "stopped" | "playing" | "paused" = "stopped";

  constructor(private readonly disc: Disc) {}

  readonly library: Library = {
    Load: (path) => {
      this.path = this.disc.has(absolute(path)) ? text(path) : undefined;
      this.loops = false;
      this.state = "stopped";
      return this.path === undefined ? FAILED : 0;
    },
    SetLoop: (loops) => void (this.loops = int(loops) !== 0),
    Play: () => {
      if (this.path === undefined) throw new Fault("no movie is loaded");
      this.state = "playing";
    },
    Stop: (pauses) => void (this.state = int(pauses) !== 0 && this.state !== "stopped" ? "paused" : "stopped"),
    Resume: () => void (this.state = this.state === "stopped" ? "stopped" : "playing"),
    GetState: () => this.state === "stopped" ? 0 : 1,
  };
}
