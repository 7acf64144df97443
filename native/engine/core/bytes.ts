// Little-endian fields of packed data. Callers check the length first.
import { asBytes, type Bytes } from "./intrinsics.ts";

export const NO_BYTES: Bytes = asBytes(new Uint8Array(0));

export function readU16(bytes: Bytes, at: number): number {
  return bytes[at] | bytes[at + 1] << 8;
}

export function readI16(bytes: Bytes, at: number): number {
  return readU16(bytes, at) << 16 >> 16;
}

export function readI32(bytes: Bytes, at: number): number {
  return bytes[at] | bytes[at + 1] << 8 | bytes[at + 2] << 16 | bytes[at + 3] << 24;
}

export function writeI32(bytes: Uint8Array, at: number, value: number): void {
  bytes[at] = value;
  bytes[at + 1] = value >> 8;
  bytes[at + 2] = value >> 16;
  bytes[at + 3] = value >> 24;
}

/** Bytes that are appended one at a time. */
export class ByteBuffer {
  bytes: Uint8Array = new Uint8Array(256);
  length: number = 0;

  push(byte: number): void {
    if (this.length === this.bytes.length) {
      const larger = new Uint8Array(this.length * 2);
      larger.set(this.bytes, 0);
      this.bytes = larger;
    }
    this.bytes[this.length++] = byte;
  }

  pushText(text: string): void {
    for (let i = 0; i < text.length; i++) this.push(text.charCodeAt(i));
  }

  toBytes(): Bytes {
    const exact = new Uint8Array(this.length);
    for (let i = 0; i < exact.length; i++) exact[i] = this.bytes[i];
    return asBytes(exact);
  }

  pushI32(value: number): void {
    for (let shift = 0; shift < 32; shift += 8) this.push(value >> shift);
  }
}
