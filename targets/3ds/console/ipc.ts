// Requests to services. A header must match exactly, and so must every descriptor that follows it.
import { hex } from "../formats/executable.ts";
import { JUNK, type Kernel } from "./kernel.ts";
import type { Ram } from "./memory.ts";
import type { Thread } from "./objects.ts";
import { Access } from "./processor.ts";
import { demand, Violation } from "./violation.ts";

const [COMMAND_OFFSET, RECEIVE_OFFSET, REPLY_WORDS]: number[] = [0x80, 0x180, 16];

/** The words of a reply from its result on. Nothing means plain success. */
export type Reply = number[] | void;
/** By header. */
export type Commands = Record<number, (request: Request) => Reply>;

export class Session {
  constructor(readonly name: string, readonly commands: Commands) {}
}

/** A reply's boolean, u8 or u16, with junk above it as on a console. */
export function narrow(value: number | boolean, bits: 8 | 16 = 8): number {
  return (JUNK << bits | Number(value)) >>> 0;
}

/** The descriptors are taken in order, and a command must take them all. */
export class Request {
  /** The plain words after the header. */
  readonly words: number[];
  /** How long the service takes. Other threads run meanwhile. */
  seconds: number = 0;
  readonly #descriptors: number[];

  constructor(private readonly kernel: Kernel, readonly thread: Thread, private readonly name: string, all: number[]) {
    const plain = all[0] >> 6 & 63;
    this.words = all.slice(1, 1 + plain);
    this.#descriptors = all.slice(1 + plain);
  }

  expect(condition: unknown, problem: string): void {
    if (!condition) throw new Violation("request", `${this.name}: ${problem}`);
  }

  /** The plain words must start with these. */
  expectWords(...words: number[]): void {
    this.expect(words.every((word, i) => this.words[i] === word), `its words should start ${words.join(", ")}`);
  }

  processId(): void {
    this.#take(0x20, "the process id");
  }

  handle(): number {
    return this.#take(0, "a handle");
  }

  /** Bytes copied into the service's buffer number `slot`. */
  copied(slot: number, size: number): Ram {
    return this.kernel.memory.bytes(this.#take(size << 14 | slot << 10 | 2, `${size} bytes for buffer ${slot}`), size);
  }

  lentToRead(size: number): Ram {
    return this.kernel.memory.bytes(this.#take(size << 4 | 0xa, `${size} bytes to read`), size);
  }

  lentToWrite(size: number): Ram {
    return this.kernel.memory.bytes(this.#take(size << 4 | 0xc, `${size} bytes to write`), size, Access.ReadWrite);
  }

  /** Where the thread has said that bytes sent with a reply are to go. */
  receiveBuffer(size: number): Ram {
    const slot = this.kernel.memory.view(this.thread.storage + RECEIVE_OFFSET, 8);
    const descriptor = slot.getUint32(0, true);
    this.expect((descriptor & 0x3fff) === 2 && descriptor >>> 14 >= size, `no receive slot of ${size} bytes`);
    return this.kernel.memory.bytes(slot.getUint32(4, true), size, Access.ReadWrite);
  }

  finish(): void {
    this.expect(this.#descriptors.length === 0, "it has descriptors left over");
  }

  #take(descriptor: number, what: string): number {
    const [found, value] = this.#descriptors.splice(0, 2);
    if (found !== descriptor >>> 0) this.expect(false, `descriptor ${hex(found ?? 0)} does not stand for ${what}`);
    return value;
  }
}

export function send(kernel: Kernel, thread: Thread, handle: number): void {
  const session = kernel.lookUp(handle, Session);
  const buffer = kernel.memory.view(thread.storage + COMMAND_OFFSET, 0x100);
  const header = buffer.getUint32(0, true);
  const name = `${session.name} ${hex(header, 8)}`;
  demand(session.commands[header], "request", `${name}: there is no command with that header`);
  const words = Array.from({ length: 1 + (header >> 6 & 63) + (header & 63) }, (_, i) => buffer.getUint32(4 * i, true));
  const request = new Request(kernel, thread, name, words);
  const reply = session.commands[header](request) ?? [0];
  request.finish();
  for (let i = 0; i < REPLY_WORDS; i++) buffer.setUint32(4 + 4 * i, reply[i] ?? JUNK, true);
  if (request.seconds > 0) kernel.block(thread, [], request.seconds, 0);
}
