// What is on: a title page, a level, the tally after it or a finale; and who is watching.
import { type Fixed, UNIT } from "../core/fixed.ts";
import { MOST_PLAYERS } from "../play/player.ts";
import type { Archive } from "../save/archive.ts";

// deno-fmt-ignore
export enum Phase { Title, Level, Tally, Finale }

class Session {
  phase: Phase = Phase.Title;
  paused: boolean = false;
  /** The interface sets this. It halts a game that is being played here, but not a demo. */
  menuOpen: boolean = false;
  /** 2 on a split screen. */
  localPlayers: number = 1;
  /** In a wireless game: the commands come from net/, and this is the player who is here. */
  linked: boolean = false;
  ownPlayer: number = 0;
  /** The latest tic could not run, for want of the other player's command. */
  stalled: boolean = false;
  /** Whose eyes a whole screen looks through. */
  viewPlayer: number = 0;
  /** Goes up with each level that is loaded, from a save too. */
  levelCount: number = 0;
  /** How far a frame is from the last tic to the latest. */
  fraction: Fixed = UNIT;
  /** The same for players' bodies, eyes and weapons, which on the PlayStation move more often than the world. */
  playerFraction: Fixed = UNIT;
  /** The lump that a title page shows. */
  titlePage: string = "";
  /** The tally or finale is over, and the next level loads before the next tic. */
  movingOn: boolean = false;
  quit: boolean = false;
  /** Called while the old scene can still be drawn, just before a new one replaces it. */
  leavingScene: (() => void) | null = null;

  reset(): void {
    this.phase = Phase.Title;
    this.paused = false;
    this.menuOpen = false;
    this.localPlayers = 1;
    this.linked = false;
    this.viewPlayer = 0;
    this.levelCount = 0;
    this.fraction = UNIT;
    this.playerFraction = UNIT;
    this.titlePage = "";
    this.movingOn = false;
    this.quit = false;
  }

  announceChange(): void {
    const listener = this.leavingScene;
    if (listener !== null) listener();
  }

  describe(archive: Archive): void {
    this.phase = archive.index(this.phase, Phase.Finale + 1);
    this.paused = archive.flag(this.paused);
    this.menuOpen = archive.flag(this.menuOpen);
    this.localPlayers = archive.range(this.localPlayers, 1, 2);
    this.viewPlayer = archive.index(this.viewPlayer, MOST_PLAYERS);
    this.levelCount = archive.int(this.levelCount);
    this.fraction = archive.range(this.fraction, 0, UNIT);
    this.playerFraction = archive.range(this.playerFraction, 0, UNIT);
    this.titlePage = archive.text(this.titlePage);
    this.movingOn = archive.flag(this.movingOn);
  }
}

export const session: Session = new Session();
