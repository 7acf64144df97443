import { join } from "node:path";
import * as esbuild from "esbuild";
import { PixelFormat } from "../../native/engine/core/target.ts";
import type { Job } from "../../pipeline/step.ts";

/** One classic script, since a page opened from a file may not load modules. `engine` is here to be in the key. */
export async function bundle({ host }: { host: string; engine: string }, job: Job): Promise<void> {
  try {
    await esbuild.build({
      absWorkingDir: host,
      entryPoints: [join(host, "main.ts")],
      outfile: job.output("game.js"),
      bundle: true,
      format: "iife",
      minify: true,
      banner: { js: '"use strict";' },
      define: { "globalThis.doomsmithTarget": JSON.stringify({ pixelFormat: PixelFormat.Abgr8888 }) },
      tsconfigRaw: {},
    });
  } finally {
    await esbuild.stop();
  }
}
