import { Buffer } from "node:buffer";
import { hold, Key, play, tap } from "./support.ts";

const { Up, Down, Right, Select, C, GameMenu } = Key;
const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);

export const MAPS = {
  freedoom: numbers(4).flatMap((episode) => numbers(9).map((map) => `E${episode}M${map}`)),
  freedoom2: numbers(32).map((map) => `MAP${String(map).padStart(2, "0")}`),
};
export const LARGEST_MAPS = { freedoom: ["E4M7"], freedoom2: ["MAP12"] };

/** The most bytes in use while a map is looked round, shot at, saved and loaded on Ultra-Violence. */
export function peakIn(disc, map, model = {}) {
  const launch = ["/data/launch.ini", Buffer.from(`[launch]\nwarp = ${map}\nskill = 4\n`)];
  return play([...disc, launch], function* (wave) {
    wave.remotes.press(Select, 1, 3000);
    yield* hold(wave, Right, 3000);
    yield* hold(wave, Up, 1000);
    yield* tap(wave, [C, C, GameMenu, Down, Down, Down, Down, Select, Select, GameMenu, Up, Select, Select]);
    yield wave.after(2000);
  }, { speed: 600, ...model }).machine.heap.peak;
}
