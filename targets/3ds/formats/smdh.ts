// The names and icons that HOME Menu and the homebrew launcher show.
import type { Picture } from "../../../assets/art/picture.ts";
import {
  array,
  bytes,
  constant,
  converted,
  type Field,
  type Fields,
  layout,
  magic,
  nested,
  padding,
  u32,
  u8,
} from "../../../pipeline/layout.ts";
import { ICON_SIZE, NAME_LIMITS } from "./limits.ts";
import { readTexture, RGB565, writeTexture } from "./texture.ts";
import { decodeUtf16, encodeUtf16 } from "./utf16.ts";

const utf16 = (limit: number): Field<string> => converted(bytes(2 * (limit + 1)), decodeUtf16, encodeUtf16);

export interface Names {
  title: string;
  description: string;
  publisher: string;
}

const NamesRecord = layout("SMDH names", "little-endian", {
  title: utf16(NAME_LIMITS.title),
  description: utf16(NAME_LIMITS.description),
  publisher: utf16(NAME_LIMITS.publisher),
});

const [LANGUAGES, ENGLISH]: number[] = [16, 1];
const [VISIBLE, RATED, RECORD_USAGE]: number[] = [1 << 0, 1 << 6, 1 << 8];
const NO_AGE_LIMIT: number = 0xa0;
/** Slots 2 and 5 belong to no rating board. */
const RATINGS: number[] = Array.from({ length: 11 }, (_, board) => board === 2 || board === 5 ? 0 : NO_AGE_LIMIT);

const File = layout("SMDH", "little-endian", {
  magic: magic("SMDH"),
  version: padding(4),
  names: array(nested(NamesRecord), LANGUAGES),
  ratings: constant(array(u8, 16), RATINGS),
  regions: constant(u32, 0xffffffff),
  matchMaker: padding(12),
  flags: constant(u32, VISIBLE | RATED | RECORD_USAGE),
  eulaAndStreetPass: padding(20),
  smallIcon: bytes(ICON_SIZE * ICON_SIZE / 2),
  icon: bytes(ICON_SIZE * ICON_SIZE * 2),
});

export interface Smdh extends Names {
  /** 48x48. */
  icon: Picture;
}

export function writeSmdh({ icon, ...names }: Smdh): Uint8Array {
  return File.write({
    magic: "SMDH",
    names: new Array<Fields<typeof NamesRecord>>(LANGUAGES).fill(names),
    smallIcon: writeTexture(halve(icon), RGB565),
    icon: writeTexture(icon, RGB565),
  });
}

export function readSmdh(bytes: Uint8Array): Smdh {
  const { names, icon } = File.read(bytes);
  return { ...names[ENGLISH], icon: readTexture(icon, ICON_SIZE, ICON_SIZE, RGB565) };
}

/** Averages one diagonal of each 2x2 block, as smdhtool does, so that the two write the same file. */
function halve({ rgba }: Picture): Picture {
  const size = ICON_SIZE / 2;
  const half = new Uint8Array(size * size * 4).map((_, at) => {
    const [x, y] = [(at >> 2) % size, Math.floor((at >> 2) / size)];
    const from = (y * ICON_SIZE + x) * 8 + at % 4;
    return (rgba[from] + rgba[from + (ICON_SIZE + 1) * 4] + 1) >> 1;
  });
  return { width: size, height: size, rgba: half };
}
