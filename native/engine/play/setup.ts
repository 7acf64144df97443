// Builds a level from its map, ready for the first tic.
import { dice } from "../core/random.ts";
import { isPsx } from "../data/disc.ts";
import { lines, NO_SECTOR, sectorLinks, vertices } from "../data/geometry.ts";
import { loadGeometry } from "../data/load_geometry.ts";
import { MapPart, Records } from "../data/map_lumps.ts";
import { spots } from "../data/spots.ts";
import { failInFile, findFlat, type Lump, lumpCount, newestFlat, NO_LUMP, Space, wad } from "../data/wad.ts";
import { Amendment } from "../rules/amendments.ts";
import { setPace } from "../rules/pace.ts";
import { setSuperShotgunPace } from "../rules/psx_tables.ts";
import { resetAnimation } from "./animation.ts";
import { emptyEffects, stockEffects } from "./effect.ts";
import { level, terms } from "./level.ts";
import { brain } from "./monsters/brain.ts";
import { resetNoise } from "./monsters/noise.ts";
import { players } from "./player.ts";
import { emptyPool } from "./pool.ts";
import { populate } from "./populate.ts";
import { emptyItemQueue } from "./respawning.ts";
import { Sector, sectors } from "./sector.ts";
import { startSectorSpecial } from "./specials/sectors.ts";
import { releaseSwitches } from "./specials/switches.ts";
import { admit, forgetStarts } from "./starts.ts";

/** The players must have no bodies. */
export function buildLevel(map: Lump): void {
  loadMap(map);
  level.start();
  brain.targets.length = 0;
  brain.nextTarget = 0;
  setPace(terms.isFast());
  if (isPsx()) setSuperShotgunPace(terms.has(Amendment.QuickSuperShotgun));
  resetAnimation();
  resetNoise();
  releaseSwitches();
  emptyItemQueue();
  forgetStarts();
  emptyEffects();
  emptyPool(spots.count);

  if (isPsx()) dice.position = 0;
  populate();
  for (const player of players) if (player.present && player.thing === null) admit(player);
  for (const sector of sectors) startSectorSpecial(sector);
  stockEffects();
  if (isPsx()) dice.position = 0;
}

/** Everything but the things. */
export function loadMap(map: Lump): void {
  level.lump = map;
  level.skyFlat = findFlat("F_SKY1");
  loadSectors(new Records(map, MapPart.Sectors));
  loadGeometry(map, sectors.length);
  listSectorLines();
}

function flatIn(records: Records, sector: number, offset: number): Lump {
  const flat = newestFlat(wad.table.findAt(records.bytes, records.at(sector, offset)));
  if (flat !== NO_LUMP) return flat;
  for (let lump = 0; lump < lumpCount(); lump++) if (wad.space[lump] === Space.Flats) return lump;
  failInFile(0, "it has no flats", "Give a complete Doom game, such as doom2.wad.");
}

function loadSectors(records: Records): void {
  records.require(1);
  sectors.length = 0;
  for (let i = 0; i < records.count; i++) {
    const sector = new Sector(i);
    sector.floor = records.signed(i, 0) << 16;
    sector.ceiling = records.signed(i, 2) << 16;
    sector.floorFlat = flatIn(records, i, 4);
    sector.ceilingFlat = flatIn(records, i, 12);
    sector.light = records.signed(i, 20);
    if (isPsx()) {
      sector.light &= 255;
      sector.colour = records.unsigned(i, 20) >> 8;
      sector.dry = (records.unsigned(i, 26) & 1) !== 0;
    }
    sector.special = records.signed(i, 22);
    sector.tag = records.signed(i, 24);
    sectors.push(sector);
  }
}

/** The sector behind a line, unless that is none or the one in front. */
function otherSector(line: number): number {
  return lines.backSector[line] === lines.frontSector[line] ? NO_SECTOR : lines.backSector[line];
}

function listSectorLines(): void {
  for (let line = 0; line < lines.count; line++) {
    sectors[lines.frontSector[line]].endLine++;
    if (otherSector(line) !== NO_SECTOR) sectors[otherSector(line)].endLine++;
  }
  let total = 0;
  for (const sector of sectors) {
    sector.firstLine = total;
    total += sector.endLine;
    sector.endLine = sector.firstLine;
  }
  sectorLinks.lines = new Uint16Array(total);
  for (let line = 0; line < lines.count; line++) {
    addLine(sectors[lines.frontSector[line]], line);
    if (otherSector(line) !== NO_SECTOR) addLine(sectors[otherSector(line)], line);
  }
}

function addLine(sector: Sector, line: number): void {
  sectorLinks.lines[sector.endLine++] = line;
  widen(sector, lines.start[line]);
  widen(sector, lines.end[line]);
}

/** As in the original, a corner that moves one edge is not tried against the other. */
function widen(sector: Sector, vertex: number): void {
  const x = vertices.x[vertex] >> 16;
  const y = vertices.y[vertex] >> 16;
  if (x < sector.left) sector.left = x;
  else if (x > sector.right) sector.right = x;
  if (y < sector.bottom) sector.bottom = y;
  else if (y > sector.top) sector.top = y;
}
