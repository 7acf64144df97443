import { alignUp } from "../../../pipeline/layout.ts";
import { joinBytes } from "./source.ts";

export const PAGE: number = 0x1000;

/** A program as it lies in memory: three segments, each starting on the page after the one before. */
export interface Executable {
  /** The address of the text, which is also the entry point. */
  base: number;
  text: Uint8Array;
  rodata: Uint8Array;
  data: Uint8Array;
  /** Zeroed memory that follows the data directly. */
  bssSize: number;
}

export function segmentsOf({ text, rodata, data }: Executable): Uint8Array[] {
  return [text, rodata, data];
}

/** Where text, rodata and data start, counted from the base. */
export function segmentOffsets({ text, rodata }: Executable): number[] {
  const rodataOffset = alignUp(text.length, PAGE);
  return [0, rodataOffset, rodataOffset + alignUp(rodata.length, PAGE)];
}

/** The bytes that the program occupies once loaded. */
export function loadedSize(executable: Executable): number {
  return alignUp(segmentOffsets(executable)[2] + executable.data.length + executable.bssSize, PAGE);
}

/** The three segments, each padded to a page, without the bss. */
export function pagedImage(executable: Executable): Uint8Array {
  return joinBytes(segmentsOf(executable), PAGE);
}

/** An executable of the same shape whose segments are views into `image`. */
export function withImage(shape: Executable, image: Uint8Array): Executable {
  const offsets = segmentOffsets(shape);
  const [text, rodata, data] = segmentsOf(shape).map(({ length }, i) =>
    image.subarray(offsets[i], offsets[i] + length)
  );
  return { ...shape, text, rodata, data };
}

export function hex(value: number | bigint, digits: number = 1): string {
  return `0x${value.toString(16).toUpperCase().padStart(digits, "0")}`;
}
