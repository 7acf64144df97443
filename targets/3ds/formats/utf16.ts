import { Buffer } from "node:buffer";

export function encodeUtf16(text: string): Uint8Array {
  return Buffer.from(text, "utf16le");
}

/** Stops at the first zero, if there is one. */
export function decodeUtf16(bytes: Uint8Array): string {
  return new TextDecoder("utf-16le", { ignoreBOM: true }).decode(bytes).split("\0")[0];
}
