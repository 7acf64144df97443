// One process on one core: its handles, its threads, and the loop that runs the most urgent of them.
import { hex, loadedSize, PAGE, pagedImage, segmentOffsets } from "../formats/executable.ts";
import { parseMapping } from "../formats/permissions.ts";
import { guardAlignment, guardedBy, GUARDS_ADDRESS } from "./alignment.ts";
import { Clock } from "./clock.ts";
import type { Launch } from "./launch.ts";
import { Memory, type Ram, viewOf } from "./memory.ts";
import { Thread, type Wait, type Waitable } from "./objects.ts";
import { Access, Processor, Register, type Stop } from "./processor.ts";
import { demand, Violation } from "./violation.ts";

export const DSP_MEMORY: number = 0x1ff00000;
const [STACK_TOP, SHARED_PAGES, THREAD_STORAGE, STORAGE_SIZE]: number[] = [0x10000000, 0x1ff80000, 0x1ff82000, 0x200];
const [MOST_THREADS, DEFAULT_NAN_AND_FLUSH]: number[] = [32, 0x03000000];
/** What is left in registers that a system call destroys. */
export const JUNK: number = 0xdeadbeef;

/** Takes r0 to r4, and gives r0 upwards. */
export type SystemCalls = Record<number, (registers: number[], thread: Thread) => number[]>;

export class Kernel implements Disposable {
  readonly processor: Processor = new Processor();
  /** What the system tells every program without being asked. */
  readonly sharedPages: DataView;
  readonly memory: Memory = new Memory(this.processor);
  readonly clock: Clock = new Clock();
  readonly dspMemory: Ram = new Uint8Array(0x80000);
  systemCalls: SystemCalls = {};
  /** 1 at 268 MHz, and a third at 804. */
  ticksPerCycle: number = 1;
  cyclesPerInstruction: number = 1;
  committedBytes: number;
  ended: boolean = false;

  readonly #handles: Map<number, object> = new Map();
  /** Most urgent first. */
  readonly #threads: Thread[] = [];
  readonly #guards?: Ram;
  #running?: Thread;
  #nextHandle: number = 0x8000;

  constructor(readonly launch: Launch, guarded: boolean) {
    const { executable, permissions: { stackSize, priority, ioRegisterMapping, memoryMapping } } = launch;
    const image = new Uint8Array(loadedSize(executable));
    image.set(pagedImage(executable));
    const [, rodata, data] = segmentOffsets(executable);
    if (guarded) {
      this.#guards = guardAlignment(image.subarray(0, rodata), executable.base);
      this.memory.map(GUARDS_ADDRESS, this.#guards, Access.ReadExecute);
    }
    this.memory.map(executable.base, image.subarray(0, rodata), Access.ReadExecute);
    this.memory.map(executable.base + rodata, image.subarray(rodata, data), Access.Read);
    this.memory.map(executable.base + data, image.subarray(data), Access.ReadWrite);
    this.memory.map(STACK_TOP - stackSize, new Uint8Array(stackSize), Access.ReadWrite);
    this.memory.map(THREAD_STORAGE, new Uint8Array(MOST_THREADS * STORAGE_SIZE), Access.ReadWrite);
    this.sharedPages = viewOf(this.memory.map(SHARED_PAGES, new Uint8Array(2 * PAGE), Access.Read));
    this.sharedPages.setUint32(0x40, launch.memoryBytes, true);
    if (launch.arguments) this.memory.map(launch.arguments.address, launch.arguments.page, Access.Read);
    for (const range of [...ioRegisterMapping, ...memoryMapping]) this.#mapDevice(range);
    this.committedBytes = image.length + stackSize;
    this.createThread(executable.base, 0, STACK_TOP, priority);
  }

  #mapDevice(range: string): void {
    const { firstPage, endPage, readOnly } = parseMapping(range)!;
    const [start, size] = [firstPage * PAGE, (endPage - firstPage) * PAGE];
    const bytes = start >= DSP_MEMORY
      ? this.dspMemory.subarray(start - DSP_MEMORY).subarray(0, size)
      : new Uint8Array(size);
    this.memory.map(start, bytes, readOnly ? Access.Read : Access.ReadWrite);
  }

  open(object: object): number {
    demand(this.#handles.size < this.launch.permissions.handleTableSize, "system call", "the handle table is full");
    this.#handles.set(++this.#nextHandle, object);
    return this.#nextHandle;
  }

  lookUp<T>(handle: number, kind: abstract new (...args: never[]) => T): T {
    const object = this.#handles.get(handle);
    demand(object instanceof kind, "system call", `${hex(handle)} is not an open handle to a ${kind.name}`);
    return object;
  }

  close(handle: number): void {
    demand(this.#handles.delete(handle), "system call", `${hex(handle)} is not an open handle`);
  }

  /** Everything that the program has a handle to. */
  get held(): object[] {
    return [...this.#handles.values()];
  }

  createThread(entry: number, argument: number, stackTop: number, priority: number): Thread {
    const { processor } = this;
    this.#threads.splice(0, Infinity, ...this.#threads.filter(({ ended }) => !ended));
    demand(this.#threads.length < MOST_THREADS, "system call", "too many threads");
    let storage = THREAD_STORAGE;
    while (this.#threads.some((thread) => thread.storage === storage)) storage += STORAGE_SIZE;
    this.memory.bytes(storage, STORAGE_SIZE).fill(0);

    if (this.#running) processor.save(this.#running.context);
    processor.set(Register.Pc, entry);
    processor.set(Register.R0, argument);
    processor.set(Register.Sp, stackTop);
    processor.set(Register.Lr, 0);
    processor.set(Register.Fpscr, 0);
    processor.set(Register.ThreadStorage, storage);
    const thread = new Thread(priority, storage, processor.newContext());
    if (this.#running) processor.restore(this.#running.context);
    this.#threads.push(thread);
    this.#threads.sort((a, b) => a.priority - b.priority);
    return thread;
  }

  /** Blocks the thread until one of the objects is signalled or the time, if it is not negative, runs out. */
  block(thread: Thread, objects: Waitable[], seconds: number, timeOutResult: number): void {
    const wait: Wait = { objects, timeOutResult, timedOut: seconds === 0 };
    thread.wait = wait;
    if (seconds > 0) this.clock.after(seconds, () => wait.timedOut = true);
  }

  /** Runs until the next system call or alarm, and no later than `deadline`. */
  step(deadline: number): void {
    const { clock, processor } = this;
    const until = Math.min(deadline, clock.nextAlarm);
    const thread = this.#threads.filter((thread) => this.#isReady(thread)).at(0);
    if (!thread) return clock.advanceTo(until);

    this.#switchTo(thread);
    const ticksEach = this.ticksPerCycle * this.cyclesPerInstruction;
    const before = processor.instructions;
    const stop = processor.run(Math.max(1, Math.ceil((until - clock.now) / ticksEach)));
    clock.advanceTo(clock.now + Math.ceil((processor.instructions - before) * ticksEach));
    if (stop.kind === "system call") this.#serve(thread);
    else if (stop.kind !== "limit") throw this.#fault(stop);
  }

  #isReady(thread: Thread): boolean {
    const { wait } = thread;
    if (!wait) return !thread.ended;
    const index = wait.objects.findIndex((object) => object.take(thread));
    if (index < 0 && !wait.timedOut) return false;
    thread.results = index < 0 ? [wait.timeOutResult] : [0, index];
    thread.wait = undefined;
    return true;
  }

  #switchTo(thread: Thread): void {
    const { processor } = this;
    if (thread !== this.#running) {
      if (this.#running) processor.save(this.#running.context);
      processor.restore(thread.context);
      this.#running = thread;
    }
    if (!thread.results) return;
    for (let i = 0; i < 4; i++) processor.set(Register.R0 + i, thread.results[i] ?? JUNK);
    processor.set(Register.R12, JUNK);
    thread.results = undefined;
  }

  #serve(thread: Thread): void {
    const { processor } = this;
    const number = this.memory.view(processor.get(Register.Pc) - 4, 4).getUint32(0, true) & 0xffffff;
    if (!this.launch.permissions.systemCallAccess.includes(number)) {
      throw new Violation("permission", `system call ${hex(number, 2)} is not in the extended header`);
    }
    if (!this.systemCalls[number]) throw new Violation("system call", `${hex(number, 2)} is not emulated`);
    const fpscr = processor.get(Register.Fpscr);
    demand((fpscr & DEFAULT_NAN_AND_FLUSH) === DEFAULT_NAN_AND_FLUSH, "fpscr", "a thread has not set FPSCR");
    demand(processor.get(Register.Sp) % 4 === 0, "alignment", "the stack pointer is not aligned");
    thread.results = this.systemCalls[number]([0, 1, 2, 3, 4].map((i) => processor.get(Register.R0 + i)), thread);
  }

  #fault(stop: Stop): Violation {
    const at = this.#describe(this.processor.get(Register.Pc));
    if (!("address" in stop)) return new Violation("instruction", `an ARM11 has no instruction like that at ${at}`);
    const guarded = stop.kind === "fetch" && this.#guards ? guardedBy(this.#guards, stop.address) : undefined;
    if (guarded !== undefined) return new Violation("alignment", `unaligned transfer at ${this.#describe(guarded)}`);
    const caller = this.#describe(this.processor.get(Register.Lr));
    return new Violation("memory", `forbidden ${stop.kind} of ${hex(stop.address, 8)} at ${at}, with LR ${caller}`);
  }

  /** As in the ELF, so that addr2line can name it. */
  #describe(address: number): string {
    return hex(address - this.launch.executable.base + 0x100000 >>> 0, 8);
  }

  [Symbol.dispose](): void {
    this.processor[Symbol.dispose]();
  }
}
