import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { type ByteSource, readRange } from "../../../assets/byte_source.ts";
import { BuildError } from "../../../pipeline/errors.ts";

/** A folder for one test, with a space and an accent in its path. */
export function scratch() {
  const path = Deno.makeTempDirSync({ prefix: "rip é " });
  return {
    path,
    at: (...names: string[]) => join(path, ...names),
    [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }),
  };
}

/** Asserts a message for the user that has every one of `words`, in any case. */
export async function refuses(work: () => unknown, ...words: string[]) {
  await assert.rejects(async () => await work(), (error: Error) => {
    assert.ok(error instanceof BuildError, error.stack);
    for (const word of words) assert.ok(error.message.toLowerCase().includes(word.toLowerCase()), error.message);
    return true;
  });
}

export const bytesOf = (source: ByteSource) => readRange(source, 0, source.size);

export function assertSameBytes(actual: Uint8Array, expected: Uint8Array) {
  assert.equal(actual.length, expected.length);
  assert.ok(Buffer.compare(actual, expected) === 0, "the bytes differ");
}
