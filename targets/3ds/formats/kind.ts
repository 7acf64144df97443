import { read, type Source } from "./source.ts";

export type Kind = "3DSX" | "CIA" | "SMDH" | "banner";

/** A CIA has no magic number, but starts with the size of its header. */
const KINDS: Map<string, Kind> = new Map([["3DSX", "3DSX"], ["  \0\0", "CIA"], ["SMDH", "SMDH"], ["CBMD", "banner"]]);

/** What a file claims to be, by its first four bytes. */
export function kindOf(source: Source): Kind | undefined {
  return KINDS.get(String.fromCharCode(...read(source, "start", 0, Math.min(source.size, 4))));
}
