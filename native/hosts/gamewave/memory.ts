// Left alone, Lua's collector waits until the heap is twice what is alive, which a large map cannot afford.
import { clamp } from "../../engine/core/fixed.ts";
import { base } from "./console.ts";
import { lua } from "./lua.ts";

/** Of 8 MiB, the rest is for textures, fonts and whatever is allocated between two checks. */
const HEAP_AND_SOUNDS_KIB = 6784;
const MOST_SOUNDS_KIB = 640;
const LEAST_SOUNDS_KIB = 192;
const CEILING_KIB = HEAP_AND_SOUNDS_KIB - MOST_SOUNDS_KIB;
/** Garbage that is allowed however full the heap is, or it would be collected at every step. */
const LEAST_ROOM_KIB = 192;

/** What the threshold was last set to. Any other value means that there has been a collection. */
let threshold: number = 0;

/** What loaded sounds may take. They give way to a large map. */
export function soundBudget(): number {
  return clamp(HEAP_AND_SOUNDS_KIB - threshold, LEAST_SOUNDS_KIB, MOST_SOUNDS_KIB) * 1024;
}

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

/** Collects now if so many bytes more would pass the threshold by much. */
export function makeRoom(bytes: number): void {
  if (bytes >> 10 > LEAST_ROOM_KIB && base.gcinfo() + (bytes >> 10) > threshold) base.collectgarbage(0);
  limitGarbage();
}
