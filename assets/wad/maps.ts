// Checks every map at build time, so that a surprise is a message on the PC and not a failure in play.
import { isSequel } from "../../native/engine/data/game.ts";
import { MapPart, Records } from "../../native/engine/data/map_lumps.ts";
import { loadTextures } from "../../native/engine/data/textures.ts";
import { failInFile, findLump, type Lump, lumpName, readLump, wad } from "../../native/engine/data/wad.ts";
import { loadMap } from "../../native/engine/play/setup.ts";

const EPISODE_MAP = /^E\dM\d$/;
const SEQUEL_MAP = /^MAP\d\d$/;
const EXTENDED_NODES = /^([XZ](NOD|GL[N23])|xNd4)/;
/** First and last. Maps for the original have other stray numbers, and MBF's skies, which do no harm. */
const BOOM_LINE_SPECIALS = [[78, 78], [85, 85], [142, 269], [0x2f80, 0x7fff]];
/** Boom keeps damage, secrets, friction and wind in these bits. */
const BOOM_SECTOR_BITS = 0x3e0;

/** The markers of the maps that the game would load. */
export function mapLumps(): Lump[] {
  const names = new Set(wad.table.names.filter((name) => EPISODE_MAP.test(name) || SEQUEL_MAP.test(name)));
  return [...names].map(findLump).filter((lump) => lump >= 0);
}

/** The game must have been identified. */
export function checkMaps(): void {
  loadTextures();
  const maps = mapLumps();
  const isPlayable = (map: Lump): boolean => SEQUEL_MAP.test(lumpName(map)) === isSequel();
  for (const map of maps) {
    if (isPlayable(map)) checkMap(map);
    // Some add-ons have maps for both games.
    else if (!maps.some((other) => isPlayable(other) && wad.file[other] === wad.file[map])) {
      const [theirs, ours] = isSequel() ? ["Doom", "Doom II"] : ["Doom II", "Doom"];
      failInFile(
        wad.file[map],
        `its map ${lumpName(map)} is for ${theirs}, but this game's maps are named as in ${ours}`,
        `Build it on ${theirs}, or on ${isSequel() ? "freedoom" : "freedoom2"}.`,
      );
    }
  }
}

function checkMap(map: Lump): void {
  // Whatever numbers a game's own maps have, they were made for the original.
  const feature = foreignFormat(map) ?? (map >= wad.firstAddOn ? boomFeature(map) : undefined);
  if (feature) {
    failInFile(
      wad.file[map],
      `${lumpName(map)} uses ${feature}, which Doom 1.9 does not have`,
      'Choose an add-on whose text file says "vanilla" or "limit-removing".',
    );
  }
  loadMap(map);
}

export function foreignFormat(map: Lump): string | undefined {
  const partName = (part: number): string | undefined => wad.table.names[map + 1 + part];
  if (partName(0) === "TEXTMAP") return "ZDoom's text format (UDMF)";
  if (partName(MapPart.Blockmap + 1) === "BEHAVIOR") return "ZDoom's Hexen format, with scripts";
  for (const part of [MapPart.Nodes, MapPart.Subsectors]) {
    if (partName(part) === undefined) continue;
    const start = String.fromCharCode(...readLump(map + 1 + part).subarray(0, 4));
    if (EXTENDED_NODES.test(start)) return "ZDoom's extended nodes";
  }
}

function boomFeature(map: Lump): string | undefined {
  const lines = new Records(map, MapPart.Lines);
  for (let line = 0; line < lines.count; line++) {
    const special = lines.unsigned(line, 6);
    if (BOOM_LINE_SPECIALS.some(([first, last]) => special >= first && special <= last)) {
      return `Boom's line special ${special} (line ${line})`;
    }
  }
  const sectors = new Records(map, MapPart.Sectors);
  for (let sector = 0; sector < sectors.count; sector++) {
    const special = sectors.signed(sector, 22);
    if ((special & BOOM_SECTOR_BITS) !== 0) return `Boom's sector special ${special} (sector ${sector})`;
  }
}
