// Left alone, Lua's collector waits until the heap is twice what is alive, which a large map cannot afford.
import { base } from "./console.ts";
import { lua } from "./lua.ts";

/** Of 8 MiB, the rest is for textures, fonts, sounds and the buffer of one read. */
const CEILING_KIB = 5632;
/** Garbage that is allowed however full the heap is, or it would be collected at every step. */
const LEAST_ROOM_KIB = 192;

/** What the threshold was last set to. Any other value means that there has been a collection. */
let threshold: number = 0;

/** Call it wherever much may have been allocated since the last call. */
export function limitGarbage(): void {
  base.gcinfo();
  const doubled = lua.secondNumber();
  if (doubled === threshold) return;
  threshold = Math.min(doubled, Math.max(CEILING_KIB, (doubled >> 1) + LEAST_ROOM_KIB));
  base.collectgarbage(threshold);
  // That may itself have collected.
  limitGarbage();
}
