import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import * as fc from "fast-check";
import { memorySource, zeros } from "../../../assets/byte_source.ts";
import { deflatePiece, END_OF_STREAM, PACKED_PIECE_BYTES } from "../../../assets/zip/deflate.ts";
import { huffmanBlock, huffmanBound } from "../../../assets/zip/huffman.ts";
import { readZip } from "../../../assets/zip/read.ts";
import { writeZip } from "../../../assets/zip/write.ts";
import { BuildError } from "../../../pipeline/errors.ts";
import { run } from "../../../pipeline/process.ts";
import { tone } from "../../support/disc.ts";
import { assertSameBytes, refuses, scratch } from "../disc/helpers.ts";

const noise = (length: number) => new Uint8Array(createHash("shake128", { outputLength: length }).digest());
const hiss = (length: number) => noise(length).map((byte, i) => i & 1 ? byte & 7 : byte);
const inflate = (blocks: Uint8Array) => inflateRawSync(Buffer.concat([blocks, END_OF_STREAM]));

/** What the runner gives an action. The Workers end when it is disposed of. */
function jobWith(cores: number) {
  const workers = new DisposableStack();
  function startWorker(module: URL) {
    const { port1, port2 } = new MessageChannel();
    workers.adopt(new Worker(module, { type: "module" }), (worker) => worker.terminate()).postMessage(port2, [port2]);
    return port1;
  }
  return Object.assign(workers, { cores, startWorker, signal: new AbortController().signal, progress() {} });
}

async function unzip(bytes: Uint8Array) {
  const files: Record<string, string> = {};
  for (const { name, unpack } of await readZip(memorySource(bytes), "x.zip")) {
    files[name] = Buffer.concat(await Array.fromAsync(unpack())).toString();
  }
  return files;
}

async function zipOf(text: string, ...options: string[]) {
  using root = scratch();
  Deno.writeTextFileSync(root.at("a.txt"), text);
  await run("zip", [...options, "x.zip", "a.txt"], { cwd: root.path });
  return Deno.readFileSync(root.at("x.zip"));
}

Deno.test("zlib inflates a Huffman block of any bytes, however skewed", async () => {
  const runs = fc.array(fc.tuple(fc.nat(255), fc.nat(12)), { maxLength: 40 });
  await fc.assert(
    fc.property(runs, fc.uint8Array({ maxLength: 600, size: "max" }), (skew, tail) => {
      const input = Buffer.concat([...skew.map(([byte, power]) => new Uint8Array(1 << power).fill(byte)), tail]);
      const output = new Uint8Array(huffmanBound(input.length));
      assertSameBytes(inflate(output.subarray(0, huffmanBlock(input, output))), input);
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("sound of every kind packs nearly as tightly as by zlib's default", () => {
  const output = new Uint8Array(PACKED_PIECE_BYTES);
  const misleading = noise(1 << 20).map((byte, i) => i % 16 < 4 ? 0 : byte);
  for (const input of [hiss(1 << 20), noise(1 << 20), tone(400), hiss(1 << 20).fill(0, 0, 1 << 18), misleading]) {
    const packed = output.subarray(0, deflatePiece(input, output, true));
    assertSameBytes(inflate(packed), input);
    assert.ok(packed.length < deflateRawSync(input).length + input.length * 0.01);
  }
});

Deno.test("unzip accepts an archive, and its bytes do not depend on the number of threads", async () => {
  using root = scratch();
  const contents = { "empty": new Uint8Array(), "data.bin": tone(900), "sound.bin": hiss(10_000_001) };
  const inputs = Object.entries(contents)
    .map(([name, bytes]) => ({ name, contents: memorySource(bytes), isSound: name === "sound.bin" }));
  for (const cores of [1, 2]) {
    using job = jobWith(cores);
    await writeZip(root.at(`${cores}.zip`), inputs, { origin: "x", job });
  }
  assertSameBytes(Deno.readFileSync(root.at("1.zip")), Deno.readFileSync(root.at("2.zip")));
  await run("unzip", ["-t", root.at("2.zip")]);
  for (const [name, bytes] of Object.entries(contents)) {
    assertSameBytes(await run("unzip", ["-p", root.at("2.zip"), name]), bytes);
  }
});

Deno.test("an entry of 4 GiB is refused before any work, and an archive as soon as it is too large", async () => {
  using root = scratch();
  using job = jobWith(1);
  const huge = [{ name: "big.bin", contents: zeros(2 ** 32) }];
  await refuses(() => writeZip(root.at("x.zip"), huge, { origin: "my.cue", job }), "my.cue", "big.bin", "4 GiB");
  const two = ["a", "b"].map((name) => ({ name, contents: memorySource(noise(600)) }));
  await refuses(
    () => writeZip(root.at("x.zip"), two, { origin: "my.cue", job, maxBytes: 1000 }),
    "the archive",
    "4 GiB",
  );
});

Deno.test("stored, deflated, streamed and Zip64 entries are read", async () => {
  const text = "doom ".repeat(100);
  for (const option of ["-0", "-9", "-fd", "-fz"]) {
    assert.deepEqual(await unzip(await zipOf(text, option)), { "a.txt": text });
  }
});

Deno.test("an entry that needs a password or another method is refused in words", async () => {
  await refuses(async () => unzip(await zipOf("secret", "-P", "word")), "a.txt", "password");
  await refuses(async () => unzip(await zipOf("doom ".repeat(100), "-Z", "bzip2")), "a.txt", "method 12");
});

Deno.test("a zip with any one byte wrong gives its true contents or a message", async () => {
  const text = "doom ".repeat(100);
  const zip = await zipOf(text, "-fz", "-X");
  for (let at = 0; at < zip.length; at++) {
    try {
      for (const found of Object.values(await unzip(zip.with(at, ~zip[at])))) assert.equal(found, text);
    } catch (error) {
      if (!(error instanceof BuildError)) throw error;
    }
  }
});
