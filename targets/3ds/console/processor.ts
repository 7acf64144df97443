// An ARM11 MPCore in user mode: Unicorn 2, through FFI. It has no caches, and counts instructions, not cycles.
import { BuildError } from "../../../pipeline/errors.ts";

/** Unicorn's numbers. R0 to R12 are consecutive. */
export enum Register {
  Cpsr = 3,
  Fpexc = 4,
  Fpscr = 6,
  Lr = 10,
  Pc = 11,
  Sp = 12,
  R0 = 66,
  R12 = 78,
  Cpacr = 111,
  ThreadStorage = 113,
}

export enum Access {
  Read = 1,
  ReadWrite = 3,
  ReadExecute = 5,
}

/** Why the processor stopped. */
export type Stop =
  | { kind: "limit" | "system call" | "undefined instruction" }
  | { kind: "read" | "write" | "fetch"; address: number };

/** The registers of a thread that is not running. */
export type Context = Deno.PointerValue;

const SYMBOLS = {
  uc_open: { parameters: ["i32", "i32", "buffer"], result: "i32" },
  uc_close: { parameters: ["pointer"], result: "i32" },
  uc_ctl: { parameters: ["pointer", "u32", "i32"], result: "i32" },
  uc_reg_read: { parameters: ["pointer", "i32", "buffer"], result: "i32" },
  uc_reg_write: { parameters: ["pointer", "i32", "buffer"], result: "i32" },
  uc_mem_map_ptr: { parameters: ["pointer", "u64", "usize", "u32", "buffer"], result: "i32" },
  uc_mem_unmap: { parameters: ["pointer", "u64", "usize"], result: "i32" },
  uc_emu_start: { parameters: ["pointer", "u64", "u64", "u64", "usize"], result: "i32" },
  uc_emu_stop: { parameters: ["pointer"], result: "i32" },
  uc_hook_add: { parameters: ["pointer", "buffer", "i32", "function", "pointer", "u64", "u64"], result: "i32" },
  uc_context_alloc: { parameters: ["pointer", "buffer"], result: "i32" },
  uc_context_free: { parameters: ["pointer"], result: "i32" },
  uc_context_save: { parameters: ["pointer", "pointer"], result: "i32" },
  uc_context_restore: { parameters: ["pointer", "pointer"], result: "i32" },
} as const;

const LIBRARIES: Record<string, string> = { darwin: "libunicorn.2.dylib", windows: "unicorn.dll" };
const [ARCH_ARM, SET_MODEL, ARM11_MPCORE]: number[] = [1, 0x44000007, 6];
const [HOOK_INTERRUPT, HOOK_BAD_ACCESS, SVC_EXCEPTION]: number[] = [1, 0x3f0, 2];
const [USER_MODE, THUMB, VFP_ON, COPROCESSORS_ON]: number[] = [0x10, 0x20, 1 << 30, 0xf00000];
const BAD_ACCESSES: Record<number, "read" | "write" | "fetch"> = {
  19: "read",
  20: "write",
  21: "fetch",
  22: "write",
  23: "read",
  24: "fetch",
};
/** Unicorn wants an address to stop at. No code is ever here. */
const NOWHERE: bigint = 0xfffffff0n;

function openLibrary(): Deno.DynamicLibrary<typeof SYMBOLS> {
  const name = LIBRARIES[Deno.build.os] ?? "libunicorn.so.2";
  try {
    return Deno.dlopen(name, SYMBOLS);
  } catch (error) {
    throw new BuildError({
      file: name,
      cause: `the 3DS test console needs it, and it did not load (${(error as Error).message})`,
      fix: "Run ./setup test, or install Unicorn 2 yourself (on Debian and Ubuntu: apt install libunicorn2).",
    });
  }
}

function check(status: number): void {
  if (status !== 0) throw new Error(`Unicorn failed with status ${status}`);
}

function created(create: (slot: BigUint64Array<ArrayBuffer>) => number): Deno.PointerValue {
  const slot = new BigUint64Array(1);
  check(create(slot));
  return Deno.UnsafePointer.create(slot[0]);
}

export class Processor implements Disposable {
  /** Executed so far. One whose condition fails is counted too. */
  instructions: number = 0;

  readonly #library: Deno.DynamicLibrary<typeof SYMBOLS> = openLibrary();
  readonly #uc: Deno.DynamicLibrary<typeof SYMBOLS>["symbols"] = this.#library.symbols;
  readonly #engine: Deno.PointerValue = created((slot) => this.#uc.uc_open(ARCH_ARM, 0, slot));
  readonly #word: Uint32Array<ArrayBuffer> = new Uint32Array(new ArrayBuffer(8));
  readonly #callbacks: { close(): void }[] = [];
  readonly #contexts: Context[] = [];
  readonly #counted: () => number;
  #stop: Stop = { kind: "limit" };

  constructor() {
    check(this.#uc.uc_ctl(this.#engine, SET_MODEL, ARM11_MPCORE));
    this.#hook(HOOK_INTERRUPT, (exception) => {
      this.#stop = { kind: exception === SVC_EXCEPTION ? "system call" : "undefined instruction" };
      this.#uc.uc_emu_stop(this.#engine);
    });
    this.#hook(HOOK_BAD_ACCESS, (type, address) => this.#stop = { kind: BAD_ACCESSES[type], address });
    this.set(Register.Cpacr, COPROCESSORS_ON);
    this.set(Register.Fpexc, VFP_ON);
    this.set(Register.Cpsr, USER_MODE);
    this.#counted = this.#findCounter();
  }

  get(register: Register): number {
    this.#uc.uc_reg_read(this.#engine, register, this.#word);
    return this.#word[0];
  }

  set(register: Register, value: number): void {
    this.#word[0] = value;
    this.#uc.uc_reg_write(this.#engine, register, this.#word);
  }

  /** The bytes are shared, not copied, so the caller keeps them alive. */
  map(address: number, bytes: Uint8Array<ArrayBuffer>, access: Access): void {
    check(this.#uc.uc_mem_map_ptr(this.#engine, BigInt(address), BigInt(bytes.length), access, bytes));
  }

  unmap(address: number, size: number): void {
    check(this.#uc.uc_mem_unmap(this.#engine, BigInt(address), BigInt(size)));
  }

  /** Runs at most `limit` instructions. After a system call, the PC is past it. */
  run(limit: number): Stop {
    this.#stop = { kind: "limit" };
    const start = this.get(Register.Pc) + (this.get(Register.Cpsr) & THUMB ? 1 : 0);
    const status = this.#uc.uc_emu_start(this.#engine, BigInt(start), NOWHERE, 0n, BigInt(limit));
    this.instructions += Math.min(this.#counted(), limit);
    return status !== 0 && this.#stop.kind === "limit" ? { kind: "undefined instruction" } : this.#stop;
  }

  /** A copy of the registers as they are now. */
  newContext(): Context {
    const context = created((slot) => this.#uc.uc_context_alloc(this.#engine, slot));
    this.#contexts.push(context);
    this.save(context);
    return context;
  }

  save(context: Context): void {
    check(this.#uc.uc_context_save(this.#engine, context));
  }

  restore(context: Context): void {
    check(this.#uc.uc_context_restore(this.#engine, context));
  }

  [Symbol.dispose](): void {
    for (const context of this.#contexts) this.#uc.uc_context_free(context);
    this.#uc.uc_close(this.#engine);
    for (const callback of this.#callbacks) callback.close();
    this.#library.close();
  }

  /** Both kinds of hook start with the same parameters, and returning false leaves a bad access unrepaired. */
  #hook(type: number, handle: (kind: number, address: number) => void): void {
    const callback = new Deno.UnsafeCallback(
      { parameters: ["pointer", "u32", "u64"], result: "bool" },
      (_, kind, at) => {
        handle(kind, Number(at));
        return false;
      },
    );
    this.#callbacks.push(callback);
    created((slot) => this.#uc.uc_hook_add(this.#engine, slot, type, callback.pointer, null, 1n, 0n));
  }

  /**
   * Unicorn counts instructions to enforce a limit, but has no call that tells the count, and a hook in JavaScript
   * would be thirty times slower. So a loop of known length is run, to see which of its fields holds that number.
   */
  #findCounter(): () => number {
    const [place, turns, searched] = [0x1000, 54321, 2048];
    const page = new Uint32Array(1024);
    page.set([0xe2500001, 0x1afffffd, 0xef000000]); // again: subs r0, #1; bne again; svc 0
    this.map(place, new Uint8Array(page.buffer), Access.ReadExecute);
    this.set(Register.R0, turns);
    check(this.#uc.uc_emu_start(this.#engine, BigInt(place), NOWHERE, 0n, BigInt(3 * turns)));
    this.unmap(place, page.byteLength);
    const fields = new Deno.UnsafePointerView(this.#engine!);
    for (let at = 0; at < searched; at += 4) {
      if (fields.getUint32(at) === 2 * turns + 1) return () => fields.getUint32(at);
    }
    throw new Error("This version of Unicorn keeps no instruction count where it can be found");
  }
}
