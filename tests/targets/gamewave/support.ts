// Builds discs as a user would, and plays them by remote.
import assert from "node:assert/strict";
import { join } from "node:path";
import { PROJECT_FOLDER } from "../../../commands/places.ts";
import { withRunner } from "../../../pipeline/runner.ts";
import { GameWave } from "../../../targets/gamewave/console/console.ts";
import { gameProgram } from "../../../targets/gamewave/program.ts";
import { listFiles } from "../../../targets/gamewave/steps/folders.ts";
import { doomsmith, Folder, succeeded } from "../../support/cli.ts";

export { Key } from "../../../targets/gamewave/console/libraries/remotes.ts";

/** The project's own, so that the bytecode is compiled once. */
const cacheFolder = join(PROJECT_FOLDER, ".cache");
/** Set by `deno task test:gamewave`. */
export const IS_LONG_RUN = Deno.env.has("ALL_GAMEWAVE");

export function program() {
  return withRunner({ cacheFolder }, (runner) => runner.resolve(gameProgram()));
}

export function build(folder: Folder, edition: string, ...flags: string[]) {
  const args = ["build", edition, "--target", "gamewave", "--no-music", "--cache-dir", cacheFolder, ...flags];
  return doomsmith(args, { cwd: folder.root });
}

export async function builtDisc(folder: Folder, edition: string, ...flags: string[]) {
  succeeded(await build(folder, edition, ...flags));
  return listFiles(folder.path(`dist/${edition}/gamewave/disc`));
}

/** At about a frame to every three tics, which is enough for a test to steer by. */
export function play(disc, script: (wave: GameWave) => Generator, model = {}) {
  const wave = new GameWave(disc, { speed: 1200, ...model });
  wave.run((function* () {
    yield () => wave.screen.scenes > 0;
    for (const condition of script(wave)) {
      const isTooLate = wave.after(60_000);
      yield () => {
        assert.deepEqual(wave.log.filter((line) => line.startsWith("failed ")), []);
        assert.ok(!isTooLate(), `never happened: ${condition}`);
        return condition();
      };
    }
  })());
  return wave;
}

export function* tap(wave: GameWave, keys: number[], remote = 1) {
  for (const key of keys) {
    wave.remotes.press(key, remote);
    yield wave.after(200);
    const { scenes } = wave.screen;
    yield () => wave.screen.scenes > scenes;
  }
}

export function* hold(wave: GameWave, key: number, ms: number, remote = 1) {
  wave.remotes.press(key, remote, ms);
  yield wave.after(ms + 250);
}

/** The display's pixels in some rows of the game's 320 by 200. */
export function rowsOnScreen(wave: GameWave, top = 0, bottom = 200) {
  const pixels = wave.screen.pixels();
  return Int32Array.from(
    { length: 320 * (bottom - top) },
    (_, at) => pixels[(40 + 2 * (top + Math.floor(at / 320))) * 720 + 40 + 2 * (at % 320)],
  );
}

/** The share of pixels that are equal. */
export function likeness(a: Int32Array, b: Int32Array) {
  return a.filter((pixel, at) => pixel === b[at]).length / a.length;
}

/** Set SHOTS to a folder to see what the tests see. */
export function shoot(wave: GameWave, name: string) {
  const folder = Deno.env.get("SHOTS");
  if (folder) Deno.writeFileSync(join(folder, `${name}.png`), wave.screen.png());
}
