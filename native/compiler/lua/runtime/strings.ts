// Strings and `Bytes` are both Lua's strings.
import { clamped } from "./arrays.ts";
import { hooks, string, table, vm } from "./libraries.ts";

/** `unpack` gives at most 2,047 values. */
const LONGEST_PIECE = 1024;

const CHARACTERS: readonly string[] = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code));
const piece = new Int32Array(LONGEST_PIECE + 1);

export function character(code: number): string {
  return CHARACTERS[code & 255];
}

export function codeOf(character: string): number {
  return string.byte(character, 1);
}

export function text(bytes: string, start: number, end: number): string {
  return start < end ? string.sub(bytes, start + 1, end) : "";
}

export function slice(whole: string, start: number, end: number): string {
  return text(whole, clamped(start, whole.length), clamped(end, whole.length));
}

export function asBytes(array: Int32Array): string {
  return pack(array, array.length);
}

export function pack(array: Int32Array, count: number): string {
  if (count === 0) return "";
  hooks.limitGarbage();
  const length = array.length;
  if (count <= LONGEST_PIECE && vm.packingOf(array) === null) {
    vm.setLength(array, count - 1);
    const rest = vm.characters(array);
    vm.setLength(array, length);
    return CHARACTERS[array[0]] + rest;
  }
  const pieces = [""];
  for (let start = 0; start < count; start += LONGEST_PIECE) {
    const size = Math.min(count - start, LONGEST_PIECE);
    const before = start - 1;
    for (let index = 1; index <= size; index++) piece[index] = array[before + index];
    vm.setLength(piece, size);
    pieces.push(vm.characters(piece));
  }
  return table.concat(pieces, "", 1, pieces.length - 1);
}

/** Pixels are strings of one character, so a row is one call. */
export function pictureText(pixels: string[], at: number, width: number, rows: number, stride: number): string {
  const lines = [""];
  for (let row = 0; row < rows; row++) {
    const first = at + row * stride;
    lines.push(width > 1 ? table.concat(pixels, "", first, first + width - 1) : width === 1 ? pixels[first] : "");
  }
  return rows > 0 ? table.concat(lines, "\n", 1, rows) : "";
}
