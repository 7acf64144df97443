// Both machines run the same game from the same commands. A command is made a few tics before it is used, to give it
// time to cross, and a tic waits until both are there. The host is player 0.
import { ByteBuffer, readI32 } from "../core/bytes.ts";
import { host } from "../core/host.ts";
import type { Bytes } from "../core/intrinsics.ts";
import { gameChecksum } from "../game/checksum.ts";
import { readLocalCommands } from "../game/commands.ts";
import { Phase, session } from "../game/session.ts";
import { Command } from "../play/command.ts";
import { players } from "../play/player.ts";
import { Archive } from "../save/archive.ts";
import { decodeSave, encodeSave, refusalOf } from "../save/saves.ts";
import { letter, LONGEST_MESSAGE, Message, postMessage, startMessage } from "./messages.ts";

/** Tics between making a command and using it. With two, a lost packet's successor still comes in time. */
const DELAY = 2;
/** Neither can get further ahead than twice the delay. */
const KEPT_TURNS = 8;

class Turn {
  readonly command: Command = new Command();
  checksum: number = 0;

  describe(archive: Archive): void {
    this.command.describe(archive);
    this.checksum = archive.int(this.checksum);
  }
}

// By tic, in rotation.
const ownTurns: readonly Turn[] = Array.from({ length: KEPT_TURNS }, () => new Turn());
const peerTurns: readonly Turn[] = Array.from({ length: KEPT_TURNS }, () => new Turn());

/** The next tic to run, and the next for which each machine's turn is wanted. */
let tic = 0;
let ownCount = 0;
let peerCount = 0;
/** Turns before this were made before the last correction, so their checksums say nothing. */
let trustedFrom = 0;
let correction: Bytes | null = null;
const copying = new Archive();

export function startLockstep(): void {
  tic = 0;
  ownCount = DELAY;
  peerCount = DELAY;
  trustedFrom = DELAY;
  correction = null;
  for (let i = 0; i < DELAY; i++) {
    ownTurns[i].command.clear();
    peerTurns[i].command.clear();
  }
}

/** The two take what is in `letter`. False if it makes no sense now. */
export function takeTurn(): boolean {
  if (peerCount - tic >= KEPT_TURNS) return false;
  peerTurns[peerCount++ % KEPT_TURNS].describe(letter);
  return true;
}

export function takeCorrection(): boolean {
  const save = new ByteBuffer();
  const length = letter.index(0, letter.length * 4 + 1);
  while (save.length < length) save.pushI32(letter.int(0));
  save.length = length;
  const bytes = save.toBytes();
  correction = bytes;
  return session.ownPlayer !== 0 && (length === 0 || refusalOf(bytes) === "");
}

function copyCommand(from: Command, to: Command): void {
  copying.startWriting(false);
  from.describe(copying);
  copying.startReading(false);
  to.describe(copying);
}

/** Makes and posts this machine's turn, if one is due. True if the next tic can run. */
export function isTicReady(): boolean {
  if (ownCount <= tic + DELAY) {
    const turn = ownTurns[ownCount++ % KEPT_TURNS];
    readLocalCommands();
    copyCommand(players[session.ownPlayer].command, turn.command);
    turn.checksum = gameChecksum();
    turn.describe(startMessage());
    postMessage(Message.Turn);
  }
  if (peerCount <= tic) return false;
  // Both machines hold both checksums, so they notice a difference at the same tic.
  const differs = tic >= trustedFrom && ownTurns[tic % KEPT_TURNS].checksum !== peerTurns[tic % KEPT_TURNS].checksum;
  return !differs || resynchronise();
}

export function playTurns(): void {
  copyCommand(ownTurns[tic % KEPT_TURNS].command, players[session.ownPlayer].command);
  copyCommand(peerTurns[tic % KEPT_TURNS].command, players[1 - session.ownPlayer].command);
  tic++;
}

/** False while the guest waits for the host's game. Between levels there is none to send, and it is tried again. */
function resynchronise(): boolean {
  const save = correction;
  if (session.ownPlayer === 0) postCorrection();
  else if (save === null) return false;
  else if (save.length > 0) decodeSave(save);
  correction = null;
  trustedFrom = ownCount;
  host.log(`The two games differed at tic ${tic}.`);
  players[session.ownPlayer].message = "The two games differed. They are back in step.";
  return true;
}

function postCorrection(): void {
  const save = session.phase === Phase.Level ? encodeSave("") : new ByteBuffer();
  if (save.length >= (LONGEST_MESSAGE - 2) * 4) save.length = 0;
  startMessage().int(save.length);
  while ((save.length & 3) !== 0) save.push(0);
  const bytes = save.toBytes();
  for (let at = 0; at < bytes.length; at += 4) letter.int(readI32(bytes, at));
  postMessage(Message.Correction);
}
