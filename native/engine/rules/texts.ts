// The game's texts and lump names, as patches leave them.
import { NameTable } from "../core/name_table.ts";
import { discMap, isPsx } from "../data/disc.ts";
import { content, Game, isSequel, mapName } from "../data/game.ts";
import { LEVEL_NAMES } from "./level_names.ts";
import { TEXT_TABLE } from "./text_table.ts";

const USUAL_KEYS: readonly string[] = Object.keys({ ...TEXT_TABLE, ...LEVEL_NAMES });
const USUAL_TEXTS: readonly string[] = Object.values({ ...TEXT_TABLE, ...LEVEL_NAMES });

/** Keys are BEX's, or lump names. A later entry hides an earlier one. */
const keys = new NameTable();
const texts: string[] = [];

export function resetTexts(): void {
  keys.clear();
  texts.length = 0;
  for (let i = 0; i < USUAL_KEYS.length; i++) setText(USUAL_KEYS[i], USUAL_TEXTS[i]);
}

export function setText(key: string, value: string): void {
  keys.add(key);
  texts.push(value);
}

/** Empty if there is none. */
export function text(key: string): string {
  const found = keys.find(key);
  return found < 0 ? "" : texts[found];
}

export function renamed(lumpName: string): string {
  const name = text(lumpName);
  return name === "" ? lumpName : name;
}

/** Final Doom's games have their own texts, under keys that start with T and P. */
export function sequelPrefix(usual: string): string {
  return content.game === Game.Tnt ? "T" : content.game === Game.Plutonia ? "P" : usual;
}

export function levelTitle(episode: number, map: number): string {
  const title = isPsx()
    ? discMap(map).name
    : text(isSequel() ? `${sequelPrefix("")}HUSTR_${map}` : `HUSTR_E${episode}M${map}`);
  return title === "" ? mapName(episode, map) : title;
}
