// The engine for tests and benchmarks: in Deno, or as a native build that is compiled once and then cached.
import { join } from "node:path";
import { PROJECT_FOLDER } from "../../commands/places.ts";
import type { Variant } from "../../native/compiler/steps.ts";
import { type NativeOutcome, playNatively } from "../../native/hosts/headless/natively.ts";
import type { Session } from "../../native/hosts/headless/session.ts";
import { C_COMPILER, headlessProgram } from "../../native/hosts/headless/steps.ts";
import { withRunner } from "../../pipeline/runner.ts";

export { playback, traceLines } from "../../native/hosts/headless/session.ts";

export const FREEDOOM1 = "/usr/share/games/doom/freedoom1.wad";
export const FREEDOOM2 = "/usr/share/games/doom/freedoom2.wad";

const programs = new Map<string, Promise<string>>();

/** The path of the headless executable. */
export function nativeProgram(variant: Variant = {}, compiler = C_COMPILER.name): Promise<string> {
  return programs.getOrInsertComputed(JSON.stringify([variant, compiler]), () =>
    withRunner(
      { cacheFolder: join(PROJECT_FOLDER, ".cache") },
      (runner) => runner.resolve(headlessProgram(variant, { ...C_COMPILER, name: compiler })),
    ));
}

export async function playNative(session: Session, variant: Variant = {}, compiler?: string): Promise<NativeOutcome> {
  const pixelBytes = [1, 2, 4, 4][Number(variant.constants?.pixelFormat ?? 0)];
  return await playNatively(await nativeProgram(variant, compiler), session, pixelBytes);
}
