// What the subset cannot say for itself. Deno and browsers run these bodies; each back end has its own.

/** Read-only packed data, such as a lump. A Game Wave holds it at one byte a byte, where an array takes eight. */
export type Bytes = Readonly<Uint8Array> & { readonly packed: true };

/** Packs an array. It is not copied, so the caller promises not to write to it while the result is in use. */
export function asBytes(array: Uint8Array): Bytes {
  return array as unknown as Bytes;
}

/** A range of bytes as Latin-1. The caller promises that it lies inside them, unless it is empty or backwards. */
export function textOf(bytes: Bytes, start: number, end: number): string {
  let text = "";
  for (let at = start; at < end; at++) text += String.fromCharCode(bytes[at]);
  return text;
}

/** Bits 16 to 47 of the 64-bit product: 16.16 multiplication, rounding down and wrapping. */
export function fixedMul(a: number, b: number): number {
  return (Math.imul(a >> 16, b) + Math.imul(a & 0xffff, b >> 16) + (Math.imul(a & 0xffff, b & 0xffff) >>> 16)) | 0;
}

/** a * 65536 / b, rounding towards zero. The caller promises that b is not 0 and that the result fits. */
export function fixedQuotient(a: number, b: number): number {
  return (a * 65536 / b) | 0;
}

export function unsignedLess(a: number, b: number): boolean {
  return a >>> 0 < b >>> 0;
}

/** The caller promises that b is not 0. */
export function unsignedDivide(a: number, b: number): number {
  return ((a >>> 0) / (b >>> 0)) | 0;
}

/** Why the engine stopped, in words for the player. */
export class EngineFailure extends Error {
  override readonly name: string = "EngineFailure";
}

/** Abandons the host's current call. Only `boot` may follow. */
export function fail(message: string): never {
  throw new EngineFailure(message);
}

/** An object whose methods the host supplies: by `Object.assign` in JavaScript, and as functions in C. */
export function external<Methods>(): Methods {
  return {} as Methods;
}

/** A constant that a target fixes before the engine's modules load. */
export function targetConstant<T extends number | boolean>(name: string, usual: T): T {
  return (globalThis as { doomsmithTarget?: Record<string, T> }).doomsmithTarget?.[name] ?? usual;
}
