// A libretro core, which is the same for every edition, with its .info file and the edition's pack.
import { z } from "zod";
import { UsageError } from "../../pipeline/errors.ts";
import { suggest } from "../../pipeline/spelling.ts";
import type { Plan } from "../../pipeline/step.ts";
import { findTool } from "../../pipeline/tools.ts";
import { type BuildContext, defineTarget, type Game } from "../target.ts";
import { canBakeHrtf, coreInfo, coreLibrary } from "./core.ts";
import { coreFileName, CROSS_PLATFORMS, THIS_MACHINE } from "./platforms.ts";

const CROSS_NAMES: string[] = Object.keys(CROSS_PLATFORMS);

export const libretro = defineTarget({
  name: "libretro",
  schema: z.lazy(() => z.strictObject({})),
  flags: {
    cross: { value: "NAMES", help: `also build the core for ${CROSS_NAMES.join(",")}, or all that have a compiler` },
  },
  tools: [THIS_MACHINE.compiler],
  plan,
});

function crossPlatforms(asked: string, notes: string[]): string[] {
  if (asked === "all") {
    return CROSS_NAMES.filter((name) => {
      const { compiler } = CROSS_PLATFORMS[name];
      if (findTool(compiler)) return true;
      notes.push(`No core was built for ${name}: it needs ${compiler.name} (Debian: ${compiler.debianPackage}).`);
    });
  }
  const names = asked.split(",").map((name) => name.trim()).filter(Boolean);
  const unknown = names.find((name) => !CROSS_NAMES.includes(name));
  if (unknown) throw new UsageError(`there is no platform ${unknown}. ${suggest(unknown, [...CROSS_NAMES, "all"])}`);
  return names;
}

function plan(game: Game, _settings: object, { flags }: BuildContext): Plan {
  const notes = canBakeHrtf() ? [] : ["The core has no HRTF, for want of Debian's libmysofa-utils."];
  const deliver = {
    [`libretro/${coreFileName(THIS_MACHINE)}`]: coreLibrary(THIS_MACHINE),
    "libretro/doomsmith_libretro.info": coreInfo(),
    [`libretro/${game.edition.id}.wad`]: game.pack(),
  };
  for (const name of crossPlatforms(String(flags.cross ?? ""), notes)) {
    deliver[`libretro/${name}/${coreFileName(CROSS_PLATFORMS[name])}`] = coreLibrary(CROSS_PLATFORMS[name]);
  }
  return { deliver, notes };
}
