// The ZAPiT Game Wave: a DVD whose game is a script for the console's own engine.
import { z } from "zod";
import { FFMPEG } from "../../assets/tools.ts";
import { C_COMPILER } from "../../native/hosts/headless/steps.ts";
import type { Plan } from "../../pipeline/step.ts";
import type { Edition } from "../edition.ts";
import { Unavailable } from "../game.ts";
import { defineTarget } from "../target.ts";
import { FLAGS } from "./flags.ts";

const gameWaveSchema = z.lazy(() =>
  z.strictObject({
    /** 655 has the better colour. 4633 is what retail discs use, and all that some emulators read. */
    pixelFormat: z.literal([655, 4633]).default(655),
    /** The console cannot set a volume, so each level of each sound is a file. */
    volumeLevels: z.int().min(1).max(9).default(5),
  })
);

export type Settings = z.output<typeof gameWaveSchema>;

export const gameWave = defineTarget({
  name: "gamewave",
  schema: gameWaveSchema,
  flags: FLAGS,
  tools: [C_COMPILER, FFMPEG],
  admit,
  async plan(game, settings, context): Promise<Plan> {
    admit(game.edition);
    // Every command loads this module, and few need the steps.
    return await (await import("./plan.ts")).plan(game, settings, context);
  },
});

function admit({ source, file }: Edition): void {
  if (source.kind !== "disc") return;
  throw new Unavailable({
    file,
    cause: "a Game Wave plays PC games only: it shows 251 colours at once, and the PlayStation's look needs thousands",
    fix: "Build this edition for another target, or build freedoom or iwad for the Game Wave.",
  });
}
