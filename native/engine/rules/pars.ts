// Par times in seconds.
import { isSequel } from "../data/game.ts";

const SEQUEL_START = 36;
// The fourth episode has none of its own: the original reads on into the sequel's, one place late.
// deno-fmt-ignore
const ORIGINAL_PARS = Int32Array.of(
  30, 75, 120, 90, 165, 180, 180, 30, 165,
  90, 90, 90, 120, 90, 360, 240, 30, 170,
  90, 45, 90, 150, 90, 90, 165, 30, 135,
  90, 120, 120, 90, 150, 120, 120, 270, 90,
  30, 90, 120, 120, 90, 150, 120, 120, 270, 90, 210, 150, 150, 150, 210, 150,
  420, 150, 210, 150, 240, 150, 180, 150, 150, 300, 330, 420, 300, 180, 120, 30,
);

const pars = new Int32Array(ORIGINAL_PARS.length);

export function resetPars(): void {
  pars.set(ORIGINAL_PARS, 0);
}

/** Episode 0 is the sequel. -1 if there is no such level. */
function placeOf(episode: number, map: number): number {
  if (episode < 0 || episode > 4 || map < 1 || map > (episode === 0 ? 32 : 9)) return -1;
  return (episode === 0 ? SEQUEL_START : (episode - 1) * 9) + map - 1;
}

export function setPar(episode: number, map: number, seconds: number): void {
  if (placeOf(episode, map) >= 0) pars[placeOf(episode, map)] = Math.max(seconds, 0);
}

export function parTime(episode: number, map: number, patched: boolean): number {
  const place = placeOf(isSequel() ? 0 : episode, map);
  return place < 0 ? 0 : patched ? pars[place] : ORIGINAL_PARS[place];
}
