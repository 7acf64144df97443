// The story between parts of a game, and what follows the last of it.
import { playMusic } from "../audio/music.ts";
import { twoDigits, upperCase } from "../core/text.ts";
import { isSequel } from "../data/game.ts";
import { findFlat, type Lump, lumpCount, NO_LUMP } from "../data/wad.ts";
import { terms } from "../play/level.ts";
import { players } from "../play/player.ts";
import { sequelPrefix, text } from "../rules/texts.ts";
import type { Archive } from "../save/archive.ts";
import { session } from "./session.ts";

// deno-fmt-ignore
export enum Stage { Text, Picture, Cast }

/** The sequel's levels that a story follows, in the order of their texts. The last two only by their secret exits. */
const STORY_MAPS = Uint8Array.of(6, 11, 20, 30, 15, 31);
const LAST_MAP = 30;
const TICS_PER_CHARACTER = 3;
const READING_TICS = 250;
const UNSKIPPABLE_TICS = 50;

class Finale {
  stage: Stage = Stage.Text;
  /** In this stage. */
  tics: number = 0;
  /** Empty unless the game's data or a patch has the story. */
  text: string = "";
  /** What the text is written on, or NO_LUMP. */
  flat: Lump = NO_LUMP;

  describe(archive: Archive): void {
    this.stage = archive.index(this.stage, Stage.Cast + 1);
    this.tics = archive.index(this.tics, 0x40000000);
    this.text = archive.text(this.text);
    this.flat = archive.range(this.flat, NO_LUMP, lumpCount() - 1);
  }
}

export const finale: Finale = new Finale();

/** Which of the sequel's stories follows this level, from 1, or 0. */
export function storyAfter(map: number, bySecretExit: boolean): number {
  for (let i = 0; i < (bySecretExit ? 6 : 4); i++) if (STORY_MAPS[i] === map) return i + 1;
  return 0;
}

export function startFinale(): void {
  finale.stage = Stage.Text;
  finale.tics = 0;
  finale.text = text(isSequel() ? `${sequelPrefix("C")}${storyAfter(terms.map, true)}TEXT` : `E${terms.episode}TEXT`);
  finale.flat = findFlat(upperCase(text(isSequel() ? `BGFLAT${twoDigits(terms.map)}` : `BGFLATE${terms.episode}`)));
  playMusic(isSequel() ? "D_READ_M" : "D_VICTOR", true);
  if (!isSequel() && finale.text === "") showPicture();
}

export function finaleCharacters(): number {
  return Math.min(Math.max(((finale.tics - 10) / TICS_PER_CHARACTER) | 0, 0), finale.text.length);
}

function isAnyonePressing(): boolean {
  for (const player of players) if (player.present && player.command.buttons !== 0) return true;
  return false;
}

function showPicture(): void {
  finale.stage = isSequel() ? Stage.Cast : Stage.Picture;
  finale.tics = 0;
  if (isSequel()) playMusic("D_EVIL", true);
  else if (terms.episode === 3) playMusic("D_BUNNY", false);
}

/** True when the game goes on to another level. */
export function runFinale(): boolean {
  const skipped = isSequel() && finale.tics > UNSKIPPABLE_TICS && isAnyonePressing();
  finale.tics++;
  if (finale.stage !== Stage.Text) return false;
  if (skipped && terms.map !== LAST_MAP) return true;
  if (skipped || (!isSequel() && finale.tics > finale.text.length * TICS_PER_CHARACTER + READING_TICS)) {
    session.announceChange();
    showPicture();
  }
  return false;
}
