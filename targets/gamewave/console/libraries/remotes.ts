// input: six remotes that report presses, and nothing else.
import type { Library } from "../lua/machine.ts";
import { Fault, type Value } from "../lua/values.ts";
import { int } from "./checks.ts";

/** 0 to 9 are the digits. */
// deno-fmt-ignore
export enum Key {
  Up = 10, Down, Right, Left, Select, DvdMenu, A, B, C, D, GameMenu,
}

// deno-fmt-ignore
enum Mode {
  /** A slot for each remote, of which a call looks at one. */
  Rotating = 0,
  Scanning = 3,
  Queued = 4,
}

const REMOTES = 6;
const NO_KEY: Value[] = [255, 255, 0];

interface Press {
  key: number;
  remote: number;
  ms: number;
}

export class Remotes {
  private mode: Mode = Mode.Rotating;
  private queueSize: number = 4;
  private turn: number = 0;
  /** What the remotes will send, in order of time, and what the console has kept of what they sent. */
  private coming: Press[] = [];
  private waiting: Press[] = [];

  /** `repeatMs` is how often a held button is sent again: Infinity if it is not, which nobody knows. */
  constructor(
    private readonly now: () => number,
    private readonly repeatMs: number,
    private readonly onIdle: () => void,
  ) {}

  /** Presses a button now, and keeps it down for so long. */
  press(key: Key | number, remote: number = 1, heldMs: number = 0): void {
    const start = this.now();
    for (let ms = 0; ms <= heldMs; ms += this.repeatMs) this.coming.push({ key, remote, ms: start + ms });
    this.coming.sort((a, b) => a.ms - b.ms);
  }

  private receive(): void {
    const room = this.mode === Mode.Queued ? this.queueSize : 1;
    while (this.coming.length > 0 && this.coming[0].ms <= this.now()) {
      const press = this.coming.shift()!;
      if (this.waiting.filter(({ remote }) => remote === press.remote).length < room) this.waiting.push(press);
    }
  }

  private clear(): void {
    this.receive();
    this.waiting = [];
  }

  readonly library: Library = {
    GetKey: () => {
      this.receive();
      const asked = this.turn++ % REMOTES + 1;
      const at = this.waiting.findIndex(({ remote }) => this.mode !== Mode.Rotating || remote === asked);
      if (at < 0) return (this.onIdle(), [...NO_KEY]);
      const [{ key, remote, ms }] = this.waiting.splice(at, 1);
      return [key, remote, ms | 0];
    },
    SetMode: (mode) => {
      if (!(int(mode) in Mode)) throw new Fault(`input mode ${mode} invents keys, or does not exist`);
      this.clear();
      this.mode = int(mode);
    },
    GetMode: () => this.mode,
    SetQueueSize: (size) => void (this.queueSize = int(size)),
    ClearKeyQueue: () => this.clear(),
  };
}
