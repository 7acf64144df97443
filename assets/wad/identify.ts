import { content, Game, identifyGame, isSequel } from "../../native/engine/data/game.ts";
import { withWads } from "./open.ts";

/** What the open data is: "shareware", "registered", "ultimate", "doom2", "tnt", "plutonia" or a Freedoom's name. */
export function gameName(): string {
  identifyGame();
  if (content.freedoom) return isSequel() ? "freedoom2" : "freedoom1";
  return Game[content.game].toLowerCase();
}

export function identifyIwad(path: string): string {
  return withWads([path], gameName);
}
