// The compiler in one call. Importing this loads the `typescript` package, so planning code uses steps.ts instead.
import { join } from "node:path";
import { type CFiles, writeC } from "./c/program.ts";
import type { Checks } from "./c/unit.ts";
import { dissolveSingletons, propagateConstants } from "./form/simplify.ts";
import type { TargetConstants } from "./front/modules.ts";
import { readProgram } from "./front/program.ts";
import { linkForLua } from "./lua/link.ts";
import { writeLua } from "./lua/program.ts";
import type { LuaOptions } from "./lua/unit.ts";

export interface Translation {
  /** The module whose exports a host may call. */
  readonly entry: string;
  readonly constants?: TargetConstants;
  readonly checks?: Checks;
}

export interface LuaTranslation extends Omit<Translation, "checks">, LuaOptions {}

export function compileToC({ entry, constants = {}, checks = "none" }: Translation): CFiles {
  const program = readProgram(entry, constants);
  if (checks === "none") dissolveSingletons(program);
  propagateConstants(program);
  return writeC(program, checks);
}

export function compileToLua({ entry, constants = {}, ...options }: LuaTranslation): Uint8Array {
  const program = linkForLua(readProgram(entry, constants, { chosenApart: true }));
  dissolveSingletons(program);
  propagateConstants(program);
  return writeLua(program, options);
}

export function saveC(files: CFiles, folder: string): void {
  Deno.mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) Deno.writeTextFileSync(join(folder, name), text);
}
