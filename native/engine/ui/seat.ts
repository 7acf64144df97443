// What each person at this machine has to themselves: a face, a line of messages and an automap.
import { session } from "../game/session.ts";
import { TICS_PER_SECOND } from "../play/level.ts";
import { type Player, players } from "../play/player.ts";
import type { Archive } from "../save/archive.ts";
import { isOn, Option } from "../settings/options.ts";
import { Automap } from "./automap/automap.ts";
import { Face } from "./face.ts";

const MESSAGE_TICS = 4 * TICS_PER_SECOND;

export class Seat {
  readonly face: Face = new Face();
  readonly automap: Automap = new Automap();
  /** The latest in this level. It shows while it has tics left. */
  message: string = "";
  messageTics: number = 0;

  constructor(readonly index: number) {}

  player(): Player {
    return players[isSplit() ? this.index : session.viewPlayer];
  }

  /** Answers something that the person did, so it shows even with messages switched off. */
  tell(message: string): void {
    this.message = message;
    this.messageTics = message === "" ? 0 : MESSAGE_TICS;
  }

  enterLevel(): void {
    this.face.reset(this.player());
    this.automap.enterLevel();
    this.tell("");
  }

  tick(): void {
    const player = this.player();
    this.face.tick(player);
    if (this.messageTics > 0) this.messageTics--;
    if (player.message !== "" && isOn(Option.Messages)) this.tell(player.message);
  }

  describe(archive: Archive): void {
    this.face.describe(archive);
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
