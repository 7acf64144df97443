// .zwf: a sound effect, always mono at one rate.
import { Buffer } from "node:buffer";
import { deflateSync, inflateSync } from "node:zlib";
import { constant, layout, LayoutError, u32 } from "../../../pipeline/layout.ts";

const SIGNATURE = 0x7c90ee02;

const Header = layout(".zwf header", "little-endian", {
  signature: u32,
  sampleCount: u32,
  channels: constant(u32, 1),
  storedSize: u32,
  size: u32,
});

export function writeZwf(samples: Int16Array): Uint8Array {
  // Samples hardly shrink, however hard zlib tries.
  const stored = deflateSync(Buffer.from(samples.slice().buffer).swap16(), { level: 2 });
  const sizes = { sampleCount: samples.length, storedSize: stored.length, size: samples.byteLength };
  return Buffer.concat([Header.write({ signature: SIGNATURE, ...sizes }), stored]);
}

export function readZwf(file: Uint8Array): Int16Array {
  const { signature, sampleCount, storedSize } = Header.read(file);
  if (signature !== SIGNATURE) throw new LayoutError("it does not begin as a .zwf does");
  const raw = inflateSync(file.subarray(Header.size, Header.size + storedSize));
  if (raw.length !== 2 * sampleCount) throw new LayoutError(`it has ${raw.length} bytes for ${sampleCount} samples`);
  return new Int16Array(new Uint8Array(raw.swap16()).buffer);
}
