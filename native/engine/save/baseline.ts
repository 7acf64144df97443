// How the current level started. A save holds its entry, from which that start follows, and what has changed since.
import { Archive } from "./archive.ts";
import { describeEntry, WORLD_PARTS } from "./world.ts";

export const entry: Archive = new Archive();
/** By part. */
export const baselines: readonly Archive[] = [new Archive(), new Archive(), new Archive()];

export function noteEntry(): void {
  entry.startWriting(false);
  describeEntry(entry);
}

export function noteLevelStart(): void {
  for (let part = 0; part < baselines.length; part++) {
    baselines[part].words.fill(0);
    baselines[part].startWriting(false);
    WORLD_PARTS[part](baselines[part]);
  }
}
