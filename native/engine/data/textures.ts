// The list of wall textures. Maps need their names and heights; putting them together is the renderer's job.
import { readI16, readI32, readU16 } from "../core/bytes.ts";
import type { Bytes } from "../core/intrinsics.ts";
import { NameTable } from "../core/name_table.ts";
import { nameAt } from "../core/text.ts";
import { failInLump, findLump, type Lump, NO_LUMP, readLump, requireLump } from "./wad.ts";

/** The first texture in the list is never drawn: its number means that a wall has none. */
export const NO_TEXTURE: number = 0;
export const LARGEST_TEXTURE: number = 4096;
const MOST_TEXTURES = 32767;
const DEFINITION_SIZE = 22;
const PART_SIZE = 10;

export class Texture {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly partCount: number,
    private readonly definitions: Bytes,
    private readonly firstPart: number,
  ) {}

  partX(part: number): number {
    return readI16(this.definitions, this.firstPart + part * PART_SIZE);
  }

  partY(part: number): number {
    return readI16(this.definitions, this.firstPart + part * PART_SIZE + 2);
  }

  /** NO_LUMP if the picture is missing. */
  partLump(part: number): Lump {
    const patch = readU16(this.definitions, this.firstPart + part * PART_SIZE + 4);
    return patch < patchLumps.length ? patchLumps[patch] : NO_LUMP;
  }
}

export const textures: Texture[] = [];
export const textureNames: NameTable = new NameTable();
const patchLumps: Lump[] = [];

export function loadTextures(): void {
  textures.length = 0;
  textureNames.clear();
  patchLumps.length = 0;
  const namesLump = requireLump("PNAMES");
  const names = readLump(namesLump);
  const count = countedEntries(namesLump, names, 8);
  for (let i = 0; i < count; i++) patchLumps.push(findLump(nameAt(names, 4 + i * 8)));

  const first = requireLump("TEXTURE1");
  addTextures(first);
  if (textures.length === 0) failInLump(first, "lists no textures");
  if (findLump("TEXTURE2") !== NO_LUMP) addTextures(findLump("TEXTURE2"));
}

function countedEntries(lump: Lump, bytes: Bytes, entrySize: number): number {
  const count = bytes.length < 4 ? -1 : readI32(bytes, 0);
  if (count < 0 || count > (((bytes.length - 4) / entrySize) | 0)) {
    failInLump(lump, "is shorter than its own count says");
  }
  return count;
}

function addTextures(lump: Lump): void {
  const bytes = readLump(lump);
  const count = countedEntries(lump, bytes, 4);
  if (textures.length + count > MOST_TEXTURES) failInLump(lump, `passes the limit of ${MOST_TEXTURES} textures`);
  for (let i = 0; i < count; i++) {
    const at = readI32(bytes, 4 + i * 4);
    if (at < 0 || at > bytes.length - DEFINITION_SIZE) failInLump(lump, `puts texture ${i} outside itself`);
    const name = nameAt(bytes, at);
    const width = readU16(bytes, at + 12);
    const height = readU16(bytes, at + 14);
    const parts = readU16(bytes, at + 20);
    if (at + DEFINITION_SIZE + parts * PART_SIZE > bytes.length) failInLump(lump, `ends in the middle of ${name}`);
    if (width > LARGEST_TEXTURE || height > LARGEST_TEXTURE) {
      failInLump(lump, `makes ${name} ${width} by ${height}, past the limit of ${LARGEST_TEXTURE}`);
    }
    // Of two with one name, the original finds the first.
    textureNames.add(textureNames.find(name) < 0 ? name : "");
    textures.push(new Texture(Math.max(width, 1), Math.max(height, 1), parts, bytes, at + DEFINITION_SIZE));
  }
}

/** NO_TEXTURE for a dash, and for a name that is not listed. */
export function findTexture(name: string): number {
  return name === "" ? NO_TEXTURE : Math.max(textureNames.find(name), NO_TEXTURE);
}
