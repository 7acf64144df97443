// The compiler as a step of the pipeline.
import { join } from "node:path";
import type { Job } from "../../pipeline/step.ts";
import { compileToC, compileToLua, type LuaTranslation, saveC, type Translation } from "./compile.ts";

/** `sources` is the folder that holds the program, and `entry` is a path inside it. */
export function translate({ sources, ...translation }: Translation & { sources: string }, job: Job): void {
  saveC(compileToC({ ...translation, entry: join(sources, translation.entry) }), job.output("c"));
}

/** `entry` is a path inside `host`. The folders that it `imports` from are named so that their changes count. */
export function translateToLua(
  { host, entry, ...rest }: LuaTranslation & { host: string; imports: string[] },
  job: Job,
): void {
  Deno.writeFileSync(job.output("game.zbc"), compileToLua({ ...rest, entry: join(host, entry) }));
}
