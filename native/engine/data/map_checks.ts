// Tells, before anything is played, whether the maps in the data are for this game and in a form that it reads.
import { isDigit, textOf } from "../core/text.ts";
import { isSequel } from "./game.ts";
import { MapPart, Records } from "./map_lumps.ts";
import { failInFile, findLump, type Lump, lumpCount, lumpName, readLump, wad } from "./wad.ts";

const EXTENDED_NODES: readonly string[] = "XNOD ZNOD XGLN ZGLN XGL2 ZGL2 XGL3 ZGL3 xNd4".split(" ");
/** Boom keeps damage, secrets, friction and wind in these bits. */
const BOOM_SECTOR_BITS = 0x3e0;

function isSequelMap(name: string): boolean {
  return name.length === 5 && name.slice(0, 3) === "MAP" && isDigit(name.charCodeAt(3)) && isDigit(name.charCodeAt(4));
}

function isEpisodeMap(name: string): boolean {
  return name.length === 4 && name.slice(0, 1) === "E" && name.slice(2, 3) === "M" && isDigit(name.charCodeAt(1)) &&
    isDigit(name.charCodeAt(3));
}

/** The markers of the maps that the game would load. */
export function mapLumps(): Lump[] {
  const maps: Lump[] = [];
  for (let lump = 0; lump < lumpCount(); lump++) {
    const name = lumpName(lump);
    if ((isSequelMap(name) || isEpisodeMap(name)) && findLump(name) === lump) maps.push(lump);
  }
  return maps;
}

export function isPlayable(map: Lump): boolean {
  return isSequelMap(lumpName(map)) === isSequel();
}

/** Some add-ons have maps for both games, so one is refused only if it has none for this one. */
export function checkMapNames(): void {
  const maps = mapLumps();
  for (const map of maps) {
    let fits = false;
    for (const other of maps) fits = fits || (wad.file[other] === wad.file[map] && isPlayable(other));
    if (fits) continue;
    const theirs = isSequel() ? "Doom" : "Doom II";
    failInFile(
      wad.file[map],
      `its map ${lumpName(map)} is for ${theirs}, but this game's maps are named as in ${
        isSequel() ? "Doom II" : "Doom"
      }`,
      `Use it with ${theirs}, or with ${isSequel() ? "freedoom" : "freedoom2"}.`,
    );
  }
}

export function checkMapFeatures(map: Lump): void {
  let feature = foreignFormat(map);
  // Whatever numbers a game's own maps have, they were made for the original.
  if (feature === "" && map >= wad.firstAddOn) feature = boomFeature(map);
  if (feature === "") return;
  failInFile(
    wad.file[map],
    `${lumpName(map)} uses ${feature}, which Doom 1.9 does not have`,
    'Choose an add-on whose text file says "vanilla" or "limit-removing".',
  );
}

function partName(map: Lump, part: number): string {
  return map + 1 + part < lumpCount() ? lumpName(map + 1 + part) : "";
}

function holdsExtendedNodes(map: Lump, part: MapPart): boolean {
  if (partName(map, part) === "" || wad.size[map + 1 + part] < 4) return false;
  const start = textOf(readLump(map + 1 + part), 0, 4);
  for (const mark of EXTENDED_NODES) if (start === mark) return true;
  return false;
}

/** Empty for Doom's own. */
export function foreignFormat(map: Lump): string {
  if (partName(map, 0) === "TEXTMAP") return "ZDoom's text format (UDMF)";
  if (partName(map, MapPart.Blockmap + 1) === "BEHAVIOR") return "ZDoom's Hexen format, with scripts";
  const isExtended = holdsExtendedNodes(map, MapPart.Nodes) || holdsExtendedNodes(map, MapPart.Subsectors);
  return isExtended ? "ZDoom's extended nodes" : "";
}

/** Maps for the original have other stray numbers, and MBF's skies, which do no harm. */
function isBoomLine(special: number): boolean {
  return special === 78 || special === 85 || (special >= 142 && special <= 269) ||
    (special >= 0x2f80 && special <= 0x7fff);
}

function boomFeature(map: Lump): string {
  const lines = new Records(map, MapPart.Lines);
  for (let line = 0; line < lines.count; line++) {
    if (isBoomLine(lines.unsigned(line, 6))) return `Boom's line special ${lines.unsigned(line, 6)} (line ${line})`;
  }
  const sectors = new Records(map, MapPart.Sectors);
  for (let sector = 0; sector < sectors.count; sector++) {
    const special = sectors.signed(sector, 22);
    if ((special & BOOM_SECTOR_BITS) !== 0) return `Boom's sector special ${special} (sector ${sector})`;
  }
  return "";
}
