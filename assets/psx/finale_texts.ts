// Finds the retail games' finale texts in the disc's program, where each is an array of rows padded with zeros.
import { Buffer } from "node:buffer";
import { DiscGame } from "../../native/engine/data/disc.ts";

/** By cluster: the words that a text opens with, and how many lines it has. */
const TEXTS: Partial<Record<DiscGame, [opening: string, lines: number][]>> = {
  [DiscGame.Doom]: [["you have won", 11], ["you did it", 11]],
  [DiscGame.FinalDoom]: [["you have assaulted", 14], ["suddenly all", 13], ["you_gloat", 15]],
};
const WIDEST_ROW = 64;

/** One for each cluster, with line feeds between its lines; "" for one that is not there. */
export function finaleTexts(program: Uint8Array, game: DiscGame): string[] {
  const image = Buffer.from(program.buffer, program.byteOffset, program.length).toString("latin1");
  return (TEXTS[game] ?? []).map(([opening, lines]) => {
    for (let at = image.indexOf(opening); at >= 0; at = image.indexOf(opening, at + 1)) {
      const rows = rowsIn(image.slice(at, at + lines * WIDEST_ROW), lines);
      if (rows) return rows.join("\n");
    }
    return "";
  });
}

/** The first row's padding tells the width of all. */
function rowsIn(table: string, count: number): string[] | undefined {
  const width = /^[ -~]+\0+/.exec(table)?.[0].length ?? 0;
  const rows = Array.from({ length: count }, (_, row) => table.slice(row * width, (row + 1) * width));
  return rows.every((row) => /^[ -~]+\0*$/.test(row)) ? rows.map((row) => row.replaceAll("\0", "")) : undefined;
}
