// The actions behind a PC edition's steps.
import { identifyIwad } from "../assets/wad/identify.ts";
import { writePack } from "../assets/wad/pack.ts";
import type { Job } from "../pipeline/step.ts";
import type { Edition } from "./edition.ts";

/** `free` says whether the data may be passed on. */
export function identify({ wad }: { wad: string }): { game: string; free: boolean } {
  const game = identifyIwad(wad);
  return { game, free: game.startsWith("freedoom") };
}

export function pack(
  { iwad, addOns, patches, controls, options }:
    & { iwad: string }
    & Pick<Edition, "addOns" | "patches" | "controls" | "options">,
  job: Job,
): void {
  writePack({
    iwad,
    addOns,
    patches,
    settings: { controls, options },
    out: job.output("game.wad"),
  });
}
