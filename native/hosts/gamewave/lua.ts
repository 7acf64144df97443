// What the bytecode back end offers a host, beside the console's own libraries.
import { type Bytes, external } from "../../engine/core/intrinsics.ts";
import type { Pixels } from "../../engine/core/target.ts";

/** Something of a library's own, such as a buffer. It may only be passed back. */
export type Handle = Bytes;

interface Lua {
  /** Further results of the last call of a library. */
  secondNumber(): number;
  secondFlag(): boolean;
  secondText(): string;
  thirdNumber(): number;
  /** A rectangle of pixels as text, with a line feed between its rows. */
  pictureText(pixels: Pixels, at: number, width: number, rows: number, stride: number): string;
  /** A copy of the first `count` bytes. */
  pack(array: Uint8Array, count: number): Bytes;
}

export const lua: Lua = external<Lua>();
