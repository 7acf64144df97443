// The compiler as a step of the pipeline.
import { join } from "node:path";
import type { Job } from "../../pipeline/step.ts";
import { compileToC, saveC, type Translation } from "./compile.ts";

/** `sources` is the folder that holds the program, and `entry` is a path inside it. */
export function translate({ sources, ...translation }: Translation & { sources: string }, job: Job): void {
  saveC(compileToC({ ...translation, entry: join(sources, translation.entry) }), job.output("c"));
}
