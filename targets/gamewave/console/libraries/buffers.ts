// pointer: memory outside Lua's heap.
import { Buffer } from "node:buffer";
import type { Heap } from "../lua/heap.ts";
import type { Library } from "../lua/machine.ts";
import { Fault, text, Userdata, type Value } from "../lua/values.ts";
import { int, Slots } from "./checks.ts";

const JUNK = 0xa5;

class Block extends Userdata {
  id: number = 0;
  /** Undefined once freed. */
  bytes: Buffer | undefined;

  constructor(bytes: Uint8Array) {
    super();
    this.bytes = Buffer.from(bytes);
  }
}

export class Buffers {
  private readonly blocks: Slots<Block> = new Slots("buffer", 256);

  constructor(private readonly heap: Heap) {}

  /** A copy of the bytes. */
  make(bytes: Uint8Array): Userdata {
    const block = new Block(bytes);
    block.id = this.blocks.add(block);
    this.heap.reserve(bytes.length);
    return block;
  }

  free(block: Value): void {
    this.heap.release(this.range(block, 0).length);
    this.blocks.remove((block as Block).id).bytes = undefined;
  }

  range(block: Value, start: number, count?: number): Buffer {
    if (!(block instanceof Block) || !block.bytes) throw new Fault("a buffer is used that is freed, or is none");
    const end = count === undefined ? block.bytes.length : start + count;
    if (start < 0 || end < start || end > block.bytes.length) {
      throw new Fault(`bytes ${start} to ${end} of a buffer of ${block.bytes.length} are used`);
    }
    return block.bytes.subarray(start, end);
  }

  readonly library: Library = {
    CreateUserData: (size) => this.make(Buffer.alloc(int(size), JUNK)),
    DestroyUserData: (block) => this.free(block),
    FromString: (value) => this.make(Buffer.from(`${text(value)}\0`, "latin1")),
    ToStringRange: (block, start, end) => this.range(block, int(start), int(end) - int(start)).toString("latin1"),
    GetIndex: (block, at) => this.range(block, int(at), 1)[0],
    GetU32LSB: (block, at) => this.range(block, int(at), 4).readInt32LE(),
    GetU32MSB: (block, at) => this.range(block, int(at), 4).readInt32BE(),
    SetU32LSB: (block, at, value) => void this.range(block, int(at), 4).writeInt32LE(int(value)),
    SetU32MSB: (block, at, value) => void this.range(block, int(at), 4).writeInt32BE(int(value)),
  };
}
