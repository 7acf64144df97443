// Runs the engine: gives it its files, and a turn for every frame that the browser shows.
import { type Host, host } from "../../engine/core/host.ts";
import { asBytes, EngineFailure } from "../../engine/core/intrinsics.ts";
import { advance, boot, finished } from "../../engine/main.ts";
import { Display } from "./display.ts";
import { pollGamepads } from "./gamepads.ts";
import type { Size } from "./manifest.ts";
import { element, showStatus } from "./page.ts";
import { Speaker } from "./speaker.ts";
import type { Store } from "./storage.ts";

const MICROSECONDS: number = 1_000_000;
/** A longer wait for a frame means that the tab was hidden, and that time does not count. */
const LONGEST_FRAME_MS: number = 250;

export class Machine {
  readonly speaker: Speaker = new Speaker();
  /** False after a failure, until the next start. */
  running: boolean = false;
  /** Called after each frame, and after a failure. */
  onFrame: () => void = () => {};
  private readonly display: Display = new Display(element("screen"));
  private lastFrameAt: number = 0;

  constructor(pack: Uint8Array, private readonly store: Store, private size: Size) {
    const methods: Host = {
      fileSize: (file) => file === 0 ? pack.length : -1,
      fileName: () => "The game data",
      readFile: (_file, offset, count) => {
        if (this.running) this.speaker.fill();
        return asBytes(pack.subarray(offset, offset + count));
      },
      readInto: (_file, offset, count, into) => {
        into.set(pack.subarray(offset, offset + count));
        return true;
      },
      load: (name) => {
        const bytes = store.load(name);
        return bytes && asBytes(bytes);
      },
      store: (name, bytes, count) => store.store(name, bytes.subarray(0, count)),
      log: (line) => console.log("%s", line),
    };
    Object.assign(host, methods);
    requestAnimationFrame((time) => this.frame(time));
  }

  /** Starts at the title, or as these `[launch]` settings say. */
  start(launch: Record<string, string> = {}): void {
    const lines = Object.entries(launch).map(([name, value]) => `${name} = ${value}\n`);
    this.store.passing.set("launch.ini", new TextEncoder().encode(`[launch]\n${lines.join("")}`));
    this.running = false;
    this.speaker.rest();
    this.attempt(() => {
      boot();
      this.display.resize(this.size);
      this.running = true;
      showStatus("");
    });
  }

  resize(size: Size): void {
    this.size = size;
    if (this.running) this.attempt(() => this.display.resize(size));
  }

  private frame(time: number): void {
    requestAnimationFrame((next) => this.frame(next));
    const elapsed = time - this.lastFrameAt;
    this.lastFrameAt = time;
    if (elapsed > LONGEST_FRAME_MS) this.speaker.rest();
    if (this.running) this.attempt(() => this.play(Math.min(elapsed, LONGEST_FRAME_MS) / 1000));
    this.onFrame();
  }

  private play(seconds: number): void {
    if (pollGamepads()) this.speaker.wake();
    advance(Math.round(seconds * MICROSECONDS), MICROSECONDS);
    // A page cannot close itself, so quitting leads back to the title.
    if (finished()) {
      document.exitPointerLock();
      return this.start();
    }
    this.speaker.advance(seconds);
    this.display.present();
  }

  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.running = false;
      document.exitPointerLock();
      if (!(error instanceof EngineFailure)) console.error(error);
      const words = error instanceof EngineFailure ? error.message : `The game met a fault of its own: ${error}`;
      showStatus(`${words}\n\nClick here to start again. Saved games are unharmed.`);
    }
  }
}
