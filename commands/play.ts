import { join } from "node:path";
import type { Command } from "../pipeline/command.ts";
import { interruptible } from "../pipeline/interrupt.ts";
import { serve } from "../targets/web/serve.ts";
import { oneEdition } from "./build.ts";
import { build } from "./building.ts";
import { outFolder, pickFlags } from "./flags.ts";
import { withSettings } from "./settings.ts";

/** Always the same, because a browser keeps saves by address. */
const USUAL_PORT: number = 8993;

export const command: Command = {
  operands: ["EDITION"],
  details: "It prints the address to open, and serves until Ctrl-C.",
  flags: {
    port: { value: "N", help: `The port on 127.0.0.1, or 0 for any that is free (default: ${USUAL_PORT})` },
    ...pickFlags("wad", "disc-dir", "out", "jobs", "force", "cache-dir"),
  },
  async run(given): Promise<void> {
    const port = given.integer("port", 0, 65535) ?? USUAL_PORT;
    const options = given.withDefaults({ target: "web" });
    let edition = "";
    await build(options, async (...choices) => {
      const parts = await oneEdition(options)(...choices);
      edition = parts[0].folder;
      return parts;
    });
    const { url, server } = serve(join(outFolder(await withSettings(given)), edition, "web"), port);
    await interruptible(async (signal) => {
      console.log("%s", url);
      console.error("Open that address in a browser. Ctrl-C stops serving.");
      await new Promise((stopped) => signal.addEventListener("abort", stopped));
      await server.shutdown();
    });
  },
};
