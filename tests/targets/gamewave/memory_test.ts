import assert from "node:assert/strict";
import { Folder } from "../../support/cli.ts";
import { LARGEST_MAPS, MAPS, peakIn } from "./maps.ts";
import { builtDisc, IS_LONG_RUN } from "./support.ts";

for (const [edition, maps] of Object.entries(IS_LONG_RUN ? MAPS : LARGEST_MAPS)) {
  Deno.test(`${edition}'s maps load, play and save within 8 MiB`, async () => {
    using folder = new Folder();
    const disc = await builtDisc(folder, edition);
    for (const map of maps) assert.ok(peakIn(disc, map) <= 8 << 20, map);
  });
}
