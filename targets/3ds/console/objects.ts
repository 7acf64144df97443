// What a handle can stand for.
import type { Ram } from "./memory.ts";
import type { Access, Context } from "./processor.ts";

export abstract class Waitable {
  /** If the thread need wait no longer, takes the object and gives true. */
  abstract take(thread: Thread): boolean;
}

export class KernelEvent extends Waitable {
  signalled: boolean = false;

  constructor(readonly staysSet: boolean = false) {
    super();
  }

  take(): boolean {
    const { signalled } = this;
    this.signalled &&= this.staysSet;
    return signalled;
  }
}

export class Mutex extends Waitable {
  owner?: Thread;
  depth: number = 0;

  take(thread: Thread): boolean {
    if (this.depth > 0 && this.owner !== thread) return false;
    this.owner = thread;
    this.depth++;
    return true;
  }
}

export interface Wait {
  objects: Waitable[];
  /** What r0 is to hold if the time runs out. */
  timeOutResult: number;
  timedOut: boolean;
}

export class Thread extends Waitable {
  ended: boolean = false;
  wait?: Wait;
  /** Values for r0 upwards, to be set when it next runs. */
  results?: number[];

  constructor(readonly priority: number, readonly storage: number, readonly context: Context) {
    super();
  }

  take(): boolean {
    return this.ended;
  }
}

export class SharedBlock {
  readonly bytes: Ram = new Uint8Array(0x1000);
  readonly view: DataView = new DataView(this.bytes.buffer);

  constructor(readonly mostAccess: Access) {}
}

export class ResourceLimits {}
