// What each person at this machine has to themselves: a face, a line of messages and an automap.
import { isPsx } from "../data/disc.ts";
import { session } from "../game/session.ts";
import { level, TICS_PER_SECOND } from "../play/level.ts";
import { type Player, players } from "../play/player.ts";
import type { Archive } from "../save/archive.ts";
import { isOn, Option } from "../settings/options.ts";
import { Automap } from "./automap/automap.ts";
import { Face } from "./face.ts";
import { PsxFace } from "./psx/face.ts";

const MESSAGE_TICS = 4 * TICS_PER_SECOND;
/** In the world's ticks. */
const PSX_MESSAGE_TICKS = 75;

export class Seat {
  readonly face: Face = new Face();
  readonly psxFace: PsxFace = new PsxFace();
  readonly automap: Automap = new Automap();
  /** The latest in this level. It shows while it has tics left. */
  message: string = "";
  messageTics: number = 0;
  /** The PlayStation's world moves in only some tics, and its bar with it. */
  private lastTime: number = 0;

  constructor(readonly index: number) {}

  player(): Player {
    return players[isSplit() ? this.index : session.viewPlayer];
  }

  /** Answers something that the person did, so it shows even with messages switched off. */
  tell(message: string): void {
    this.message = message;
    this.messageTics = message === "" ? 0 : isPsx() ? PSX_MESSAGE_TICKS : MESSAGE_TICS;
  }

  enterLevel(): void {
    this.face.reset(this.player());
    this.psxFace.reset(this.player());
    this.lastTime = -1;
    this.automap.enterLevel();
    this.tell("");
  }

  tick(): void {
    const player = this.player();
    if (!isPsx() || level.time !== this.lastTime) {
      if (isPsx()) this.face.portrait = this.psxFace.tick(player);
      else this.face.tick(player);
      if (this.messageTics > 0) this.messageTics--;
    }
    this.lastTime = level.time;
    if (isPsx() && player.wantedKey !== 0) this.psxFace.askFor(player.wantedKey);
    if (player.message !== "" && isOn(Option.Messages)) this.tell(player.message);
  }

  describe(archive: Archive): void {
    this.face.describe(archive);
    if (isPsx()) {
      this.psxFace.describe(archive);
      this.lastTime = archive.int(this.lastTime);
    }
    this.automap.describe(archive);
    this.message = archive.text(this.message);
    this.messageTics = archive.range(this.messageTics, 0, MESSAGE_TICS);
  }
}

export const seats: readonly Seat[] = [new Seat(0), new Seat(1)];

export function isSplit(): boolean {
  return session.localPlayers > 1;
}

/** With one player, every device is theirs. */
export function seatOf(device: number): Seat {
  return seats[isSplit() ? device : 0];
}

/** Those that a player's bar shows. */
export function shownKeys(player: Player): number {
  for (const seat of seats) if (seat.player() === player) return player.keys | seat.psxFace.blinkingKey();
  return player.keys;
}

export function tellEveryone(message: string): void {
  for (const seat of seats) seat.tell(message);
}

let enteredLevel: number = -1;

/** Starts afresh if a level has been loaded since the last call. */
export function noticeNewLevel(): void {
  if (enteredLevel === session.levelCount) return;
  enteredLevel = session.levelCount;
  for (const seat of seats) seat.enterLevel();
}

export function resetSeats(): void {
  enteredLevel = -1;
  for (const seat of seats) {
    seat.automap.reset();
    seat.enterLevel();
  }
}

export function describeSeats(archive: Archive): void {
  enteredLevel = archive.int(enteredLevel);
  for (const seat of seats) seat.describe(archive);
}
