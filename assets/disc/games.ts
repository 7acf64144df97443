// The games that a disc can hold.

/** Those that an edition can name. */
export type Game = "doom" | "final_doom" | "master_edition";

/** Which game a disc holds, and which printing of it. */
export interface Release {
  /** Null for a relative that no edition takes, such as the demo. */
  game: Game | null;
  name: string;
  timing: "NTSC" | "PAL";
}

export const GAME_TITLES: Record<Game, string> = {
  doom: "PlayStation Doom",
  final_doom: "PlayStation Final Doom",
  master_edition: "the Master Edition",
};
