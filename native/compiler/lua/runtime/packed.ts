// A packed array is an empty table whose metatable reads and writes pages of text. So the same code serves both kinds
// of array, and only the maps that need packing pay for it. Lua keeps equal pages as one.
import { newArray } from "./arrays.ts";
import { base, hooks, string, vm } from "./libraries.ts";
import { pack } from "./strings.ts";

/** In items. */
const PAGE = 64;
const WIDEST = 4;
const NONE = -1;

export class Packing {
  /** Each item is its distance from the lowest that it could be, in bytes from the least significant. */
  readonly pages: string[] = [];
  /** Arrays are mostly filled in order, so one page is kept open, as numbers. */
  openPage: number = NONE;
  /** A change elsewhere makes a new string of its page. A second soon after it opens the page instead. */
  lastPatched: number = -PAGE;
  readonly open: Int32Array = new Int32Array(PAGE);

  constructor(readonly width: number, readonly lowest: number) {}
}

const handlers = new Int32Array(0);
const bytes = new Int32Array(PAGE * WIDEST);

function decode(packing: Packing, text: string, place: number): number {
  const width = packing.width;
  const at = place * width + 1;
  const low = string.byte(text, at) + packing.lowest;
  if (width === 1) return low;
  const half = low + string.byte(text, at + 1) * 256;
  return width === 2 ? half : (half + ((string.byte(text, at + 2) + string.byte(text, at + 3) * 256) << 16)) | 0;
}

function encode(packing: Packing, value: number, place: number): void {
  const width = packing.width;
  const at = place * width;
  let rest = (value - packing.lowest) | 0;
  for (let byte = at; byte < at + width; byte++) {
    const higher = rest >>> 8;
    bytes[byte] = (rest - (higher << 8)) | 0;
    rest = higher;
  }
}

function openText(packing: Packing): string {
  for (let place = 0; place < PAGE; place++) encode(packing, packing.open[place], place);
  return pack(bytes, PAGE * packing.width);
}

/** It takes what `write` does, so that no adapter comes between it and Lua. */
function read(array: Int32Array, index: number, _value: number): number {
  const packing = vm.packingOf(array)!;
  const page = (index / PAGE) | 0;
  const place = index - page * PAGE;
  return page === packing.openPage ? packing.open[place] : decode(packing, packing.pages[page], place);
}

function write(array: Int32Array, index: number, value: number): number {
  const packing = vm.packingOf(array)!;
  const page = (index / PAGE) | 0;
  const place = index - page * PAGE;
  if (page === packing.openPage) return packing.open[place] = value;
  const text = packing.pages[page];
  if (decode(packing, text, place) === value) return value;
  if (index > packing.lastPatched && index - packing.lastPatched < PAGE) {
    if (packing.openPage !== NONE) packing.pages[packing.openPage] = openText(packing);
    for (let other = 0; other < PAGE; other++) packing.open[other] = decode(packing, text, other);
    packing.openPage = page;
    return packing.open[place] = value;
  }
  packing.lastPatched = index;
  const at = place * packing.width;
  encode(packing, value, 0);
  packing.pages[page] = string.sub(text, 1, at) + pack(bytes, packing.width) +
    string.sub(text, at + packing.width + 1, -1);
  return value;
}

export function newColdArray(length: number, shortestPacked: number, width: number, lowest: number): Int32Array {
  if (length < shortestPacked) return newArray(length, 0);
  hooks.limitGarbage();
  const packing = new Packing(width, lowest);
  const blank = openText(packing);
  for (let start = 0; start < length; start += PAGE) packing.pages.push(blank);
  const array = newArray(0, 0);
  vm.setLength(array, length);
  vm.setPacking(array, packing);
  base.rawset(handlers, "__index", read);
  base.rawset(handlers, "__newindex", write);
  base.setmetatable(array, handlers);
  return array;
}
