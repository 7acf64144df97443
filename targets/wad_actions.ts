// The actions behind a PC edition's steps.
import { identifyIwad } from "../assets/wad/identify.ts";
import { writePack } from "../assets/wad/pack.ts";
import { HRTF_LUMP, HRTF_LUMP_SIZE } from "../native/engine/audio/mix/hrtf_lump.ts";
import type { Job } from "../pipeline/step.ts";
import type { Edition } from "./edition.ts";

/** `free` says whether the data may be passed on. */
export function identify({ wad }: { wad: string }): { game: string; free: boolean } {
  const game = identifyIwad(wad);
  return { game, free: game.startsWith("freedoom") };
}

export function pack(
  { iwad, addOns, patches, controls, options, reverb, hrtf }:
    & { iwad: string; hrtf: string | null }
    & Pick<Edition, "addOns" | "patches" | "controls" | "options" | "reverb">,
  job: Job,
): void {
  writePack({
    iwad,
    addOns,
    patches,
    settings: { controls, options, reverb },
    extras: hrtf === null ? [] : [{ name: HRTF_LUMP, size: HRTF_LUMP_SIZE, read: () => Deno.readFileSync(hrtf) }],
    out: job.output("game.wad"),
  });
}
