// The engine as bytecode with no console around it: `host` is a library of the machine's.
import { Pixels } from "../../../../native/engine/core/target.ts";
import { draw } from "../../../../native/engine/main.ts";
import { lua } from "../../../../native/hosts/gamewave/lua.ts";

export { advance, boot, finished } from "../../../../native/engine/main.ts";
export * from "../../../../native/hosts/gamewave/runs.ts";

const pixels = new Pixels(320 * 200);

export function drawFrame() {
  draw(pixels);
}

/** Rows of pixels, with a line feed between them. */
export function frameText() {
  return lua.pictureText(pixels, 0, 320, 200, 320);
}
