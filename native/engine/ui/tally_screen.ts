// The screens between levels: what was done in the last, and which comes next.
import { twoDigits } from "../core/text.ts";
import { isSequel, mapName } from "../data/game.ts";
import { Stage, tally } from "../game/tally.ts";
import { Deathmatch, terms } from "../play/level.ts";
import { drawPatch } from "../render/draw.ts";
import { NO_PATCH, type Patch } from "../render/patch.ts";
import { PAGE_WIDTH, wholeScreen } from "../render/screen.ts";
import type { Archive } from "../save/archive.ts";
import { drawConquests, drawEpisodeMap, drawPointer, MAPPED_EPISODES } from "./episode_map.ts";
import { largeFont } from "./font.ts";
import { drawPage, picture } from "./pictures.ts";
import { seats } from "./seat.ts";
import { drawCoopTable, drawFragTable, drawSoloFigures } from "./tally_tables.ts";

const TITLE_Y = 2;
/** The first secret level of a sequel comes unannounced. */
const UNANNOUNCED_MAP = 31;
const LONGEST_TRAVEL = 1000;

/** A level's name, as the game's picture of it or else as its map's. */
class LevelName {
  private key: number = -1;
  private pictureName: string = "";
  private plain: string = "";

  forget(): void {
    this.key = -1;
  }

  /** Names are built only when the level changes, as that allocates. */
  choose(map: number): void {
    if (this.key === tally.episode * 100 + map) return;
    this.key = tally.episode * 100 + map;
    this.pictureName = isSequel() ? `CWILV${twoDigits(map - 1)}` : `WILV${tally.episode - 1}${map - 1}`;
    this.plain = mapName(tally.episode, map);
  }

  /** From its top to that of the next line. */
  leading(): number {
    const patch = picture(this.pictureName);
    return (5 * (patch === NO_PATCH ? largeFont.height() : patch.height)) >> 2;
  }

  draw(y: number): void {
    const patch = picture(this.pictureName);
    if (patch === NO_PATCH) largeFont.drawCentred(wholeScreen, this.plain, y);
    else drawCentred(patch, y);
  }
}

const levelName = new LevelName();
let travelTics: number = 0;

export function resetTallyScreen(): void {
  levelName.forget();
  travelTics = 0;
}

export function tickTallyScreen(): void {
  travelTics = tally.stage === Stage.Counting ? 0 : Math.min(travelTics + 1, LONGEST_TRAVEL);
}

export function describeTallyScreen(archive: Archive): void {
  travelTics = archive.range(travelTics, 0, LONGEST_TRAVEL);
}

function drawCentred(patch: Patch, y: number): void {
  drawPatch(wholeScreen, patch, (PAGE_WIDTH - patch.width) >> 1, y);
}

export function drawTally(): void {
  const mapped = !isSequel() && tally.episode <= MAPPED_EPISODES;
  const counting = tally.stage === Stage.Counting;
  if (mapped) drawEpisodeMap(tally.episode, tally.nextMap, tally.tics, counting ? 0 : travelTics);
  else drawPage("INTERPIC");
  if (counting) drawResults();
  else drawDestination(mapped);
}

function drawResults(): void {
  levelName.choose(tally.lastMap);
  levelName.draw(TITLE_Y);
  drawCentred(picture("WIF"), TITLE_Y + levelName.leading());
  if (terms.deathmatch !== Deathmatch.Off) drawFragTable();
  else if (terms.isNetGame()) drawCoopTable();
  else drawSoloFigures(seats[0].player().index);
}

function drawDestination(mapped: boolean): void {
  if (mapped) {
    drawConquests(tally.episode, tally.lastMap, tally.nextMap, seats[0].player().foundSecretLevel);
    if (tally.showPointer || tally.stage === Stage.Leaving) drawPointer(tally.episode, tally.nextMap);
  }
  if (isSequel() && tally.nextMap === UNANNOUNCED_MAP) return;
  levelName.choose(tally.nextMap);
  drawCentred(picture("WIENTER"), TITLE_Y);
  levelName.draw(TITLE_Y + levelName.leading());
}
