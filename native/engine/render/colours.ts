// Players are drawn green, and recoloured for the others.
import { Pixels } from "../core/target.ts";

const GREEN = 0x70;
const RAMP = 16;

/** Grey, brown and red. */
const TRANSLATIONS: readonly Uint8Array[] = [0x60, 0x40, 0x20].map((ramp) =>
  Uint8Array.from({ length: 256 }, (_, index) => index >= GREEN && index < GREEN + RAMP ? ramp + index - GREEN : index)
);

const recoloured: Pixels = new Pixels(256);

/** For a player's number, from 0 to 3. */
export function playerTranslation(colour: number): Uint8Array | null {
  return colour === 0 ? null : TRANSLATIONS[colour - 1];
}

/** A colormap with a translation in front of it. It is good until the next call. */
export function translated(colours: Pixels, translation: Uint8Array | null): Pixels {
  if (translation === null) return colours;
  for (let index = 0; index < 256; index++) recoloured[index] = colours[translation[index]];
  return recoloured;
}
