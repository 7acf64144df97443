// The actions behind a PC edition's steps.
import { identifyIwad } from "../assets/wad/identify.ts";
import { settingsText, writePack } from "../assets/wad/pack.ts";
import type { Job } from "../pipeline/step.ts";
import type { Edition } from "./edition.ts";

/** `free` says whether the data may be passed on. */
export async function identify({ wad }: { wad: string }): Promise<{ game: string; free: boolean }> {
  const { game } = await identifyIwad(wad);
  return { game, free: game.startsWith("freedoom") };
}

export async function pack(
  { iwad, addOns, patches, controls, options }:
    & { iwad: string }
    & Pick<Edition, "addOns" | "patches" | "controls" | "options">,
  job: Job,
): Promise<void> {
  await writePack({
    iwad,
    addOns,
    patches,
    settings: settingsText({ controls, options }),
    out: job.output("game.wad"),
  });
}
