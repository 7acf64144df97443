// Fits 256 palette indices into the 251 characters that text.Render will draw.

/** They end a string, a word or a line. */
export const UNDRAWABLE: readonly number[] = [0, 9, 10, 13, 32];

export interface Remap {
  /** By palette index: the character that shows it. */
  codes: number[];
  /** By character: the index whose colour it has. */
  indices: number[];
  /** How many indices are shown in a colour that is not quite theirs. */
  approximated: number;
}

/** Summed over the palettes, so it is 0 only for indices that never differ. */
function distance(palettes: readonly (readonly number[])[], a: number, b: number): number {
  let sum = 0;
  for (const colours of palettes) {
    for (const shift of [0, 8, 16]) sum += ((colours[a] >> shift & 255) - (colours[b] >> shift & 255)) ** 2;
  }
  return sum;
}

/** Merges the five nearest pairs of indices, so duplicates go first. `palettes` hold 0xRRGGBB by index. */
export function remapPalettes(palettes: readonly (readonly number[])[]): Remap {
  const all = Array.from({ length: 256 }, (_, index) => index);
  const pairs = all
    .flatMap((dropped) =>
      all.slice(0, dropped).map((kept) => ({ kept, dropped, gap: distance(palettes, kept, dropped) }))
    )
    .sort((a, b) => a.gap - b.gap);
  const standIns = new Map<number, number>();
  let approximated = 0;
  for (const { kept, dropped, gap } of pairs) {
    if (standIns.size === UNDRAWABLE.length) break;
    if (standIns.has(dropped) || standIns.has(kept) || [...standIns.values()].includes(dropped)) continue;
    standIns.set(dropped, kept);
    if (gap > 0) approximated++;
  }

  const indices = [...all];
  const freed = [...standIns.keys()].filter((code) => !UNDRAWABLE.includes(code));
  const codes = all.map((index) => UNDRAWABLE.includes(index) && !standIns.has(index) ? freed.pop()! : index);
  for (const index of all) if (!standIns.has(index)) indices[codes[index]] = index;
  for (const [dropped, kept] of standIns) codes[dropped] = codes[kept];
  return { codes, indices, approximated };
}
