// Reads a .zbc file, and refuses what the console's loader would.
import { Buffer } from "node:buffer";
import { inflateSync } from "node:zlib";
import { type Constant, HEADER, type Prototype, Tag } from "../../../../native/compiler/lua/chunk.ts";
import { Fault } from "./values.ts";
import { verify } from "./verifier.ts";

const PACKED = "\x1bZCS\n\x1a";
const PACKED_HEADER_SIZE = 16;

export function readChunk(file: Uint8Array): Prototype {
  const given = Buffer.from(file);
  const bytes = given.toString("latin1", 0, PACKED.length) === PACKED
    ? inflateSync(given.subarray(PACKED_HEADER_SIZE))
    : given;
  let at = 0;

  function take(count: number): Buffer {
    if (count > bytes.length - at) throw new Fault("the chunk is cut short");
    return bytes.subarray(at, at += count);
  }

  const word = (): number => take(4).readUInt32LE();

  function text(): string | undefined {
    const length = word();
    return length === 0 ? undefined : take(length).toString("latin1", 0, length - 1);
  }

  function list<T>(read: () => T): T[] {
    const items: T[] = [];
    for (let count = word(); count > 0; count--) items.push(read());
    return items;
  }

  function constant(): Constant {
    const [tag] = take(1);
    if (!(tag in Tag)) throw new Fault(`the chunk has a constant of type ${tag}`);
    return tag === Tag.Nil ? undefined : tag === Tag.Number ? word() | 0 : text();
  }

  function prototype(parentSource?: string): Prototype {
    const source = text() ?? parentSource;
    if (source === undefined) throw new Fault("the main function has no source name");
    word();
    const [upvalues, parameters, vararg, frameSize] = take(4);
    const lines = list(word);
    list(() => [text(), word(), word()]);
    list(text);
    const constants = list(constant);
    const children = list(() => prototype(source));
    const code = list(word);
    const read = { source, upvalues, parameters, isVararg: vararg !== 0, frameSize, lines, constants, children, code };
    verify(read);
    return read;
  }

  if (!take(HEADER.length).equals(HEADER)) throw new Fault("this is not a Game Wave's Lua chunk");
  return prototype();
}
