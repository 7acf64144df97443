// A build in a process of its own, in the current folder, for tests that kill it or starve it of disk.
import { resolve } from "node:path";
import { BuildError } from "../../../pipeline/errors.ts";
import { Interrupted, interruptible } from "../../../pipeline/interrupt.ts";
import { withRunner } from "../../../pipeline/runner.ts";
import { file } from "../../../pipeline/step.ts";
import { act } from "./project.ts";

const { gated, bytes = 1000, cache = "cache", out = "dist" } = JSON.parse(Deno.args[0]);
const first = act("first", "shout", { from: [file("in.txt")], between: gated ? resolve("gate") : undefined });
const words = act("words", "split", { from: first.output("text") }, ["words"]);
const large = act("large", "fill", { bytes, seed: first.output("text") });
const deliver = { "out.txt": first.output("text"), words: words.output("words"), large: large.output("text") };

try {
  console.log("started");
  await interruptible((signal) =>
    withRunner(
      { cacheFolder: cache, signal, observer: { waiting: () => Deno.writeTextFileSync("waiting", "") } },
      async (runner) => {
        await runner.build({ deliver }, out);
        console.log(`ran ${runner.reports.filter(({ status }) => status === "ran").length}`);
      },
    )
  );
} catch (error) {
  if (!(error instanceof BuildError || error instanceof Interrupted)) throw error;
  console.error(`error: ${error.message}`);
  Deno.exit(error.status ?? 1);
}
