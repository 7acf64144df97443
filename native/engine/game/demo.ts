// Demos in the format of version 1.9: the terms of a game, then every player's command for every tic.
import { ByteBuffer, NO_BYTES } from "../core/bytes.ts";
import { host } from "../core/host.ts";
import type { Bytes } from "../core/intrinsics.ts";
import { isPsx } from "../data/disc.ts";
import { hasMap, isSequel, mapName } from "../data/game.ts";
import { findLump, NO_LUMP, readLump } from "../data/wad.ts";
import { upperCase } from "../core/text.ts";
import { Deathmatch, Skill, terms } from "../play/level.ts";
import { MOST_PLAYERS, players } from "../play/player.ts";
import type { Archive } from "../save/archive.ts";
import { openPsxDemo, playPsxFrame, psxDemoHasEnded } from "./psx/demo.ts";
import { pad } from "./psx/pad.ts";
import { session } from "./session.ts";

const VERSION = 109;
/** Version 1.4, the first with this header. */
const OLDEST_VERSION = 104;
const HEADER_SIZE = 13;
const COMMAND_SIZE = 4;
const END_MARK = 0x80;

class Demo {
  playing: boolean = false;
  recording: boolean = false;
  /** A lump's name, or a stored file's. */
  name: string = "";
  bytes: Bytes = NO_BYTES;
  /** Where the next command is. */
  position: number = 0;
  readonly tape: ByteBuffer = new ByteBuffer();

  describe(archive: Archive): void {
    this.playing = archive.flag(this.playing);
    const name = archive.text(this.name);
    if (name !== this.name) this.bytes = findDemo(name);
    this.name = name;
    this.position = archive.range(this.position, 0, this.bytes.length);
    if (isPsx()) pad.describe(archive);
    // Going back in time takes back what was recorded since.
    const recorded = archive.int(this.tape.length);
    if (recorded >= HEADER_SIZE && recorded <= this.tape.length) this.tape.length = recorded;
    else this.recording = false;
  }
}

export const demo: Demo = new Demo();

function findDemo(name: string): Bytes {
  const lump = findLump(upperCase(name));
  const bytes = lump === NO_LUMP && name !== "" ? host.load(name) : null;
  return lump !== NO_LUMP ? readLump(lump) : bytes === null ? NO_BYTES : bytes;
}

/** Sets the terms from a demo. Returns why it cannot be played, or "". */
export function openDemo(name: string): string {
  const bytes = findDemo(name);
  if (bytes.length === 0) return "there is no such demo";
  if (isPsx()) return openPsxDemo(name, bytes);
  if (bytes.length < HEADER_SIZE) return "it ends inside its header";
  if (bytes[0] < OLDEST_VERSION || bytes[0] > VERSION) {
    return `it is of version ${bytes[0]}, where Doom 1.9 has ${VERSION}`;
  }
  const episode = isSequel() ? 1 : bytes[2];
  if (episode > 9 || bytes[3] > 99 || !hasMap(episode, bytes[3]) || episode === 0 || bytes[3] === 0) {
    return `it starts in ${mapName(episode, bytes[3])}, which this game does not have`;
  }
  let mask = 0;
  for (let i = 0; i < MOST_PLAYERS; i++) if (bytes[9 + i] !== 0) mask |= 1 << i;
  if (bytes[8] >= MOST_PLAYERS || (mask & 1 << bytes[8]) === 0) return "it is seen by a player who is not in it";

  stopDemo();
  const deathmatch = bytes[4] > Deathmatch.Respawning ? Deathmatch.Classic : bytes[4];
  terms.choose(Math.min(bytes[1], Skill.Nightmare), episode, bytes[3], 1, deathmatch);
  terms.respawnMonsters = bytes[5] !== 0;
  terms.fastMonsters = bytes[6] !== 0;
  terms.noMonsters = bytes[7] !== 0;
  terms.playerMask = mask;
  startPlaying(name, bytes, HEADER_SIZE, bytes[8]);
  return "";
}

export function startPlaying(name: string, bytes: Bytes, headerSize: number, viewPlayer: number): void {
  session.localPlayers = 1;
  session.viewPlayer = viewPlayer;
  demo.playing = true;
  demo.name = name;
  demo.bytes = bytes;
  demo.position = headerSize;
}

export function demoHasEnded(): boolean {
  if (isPsx()) return psxDemoHasEnded();
  let at = demo.position;
  for (const player of players) {
    if (!player.present) continue;
    if (at + COMMAND_SIZE > demo.bytes.length || demo.bytes[at] === END_MARK) return true;
    at += COMMAND_SIZE;
  }
  return false;
}

export function playCommands(): void {
  if (isPsx()) return playPsxFrame();
  for (const player of players) {
    if (!player.present) continue;
    player.command.forward = demo.bytes[demo.position] << 24 >> 24;
    player.command.sideways = demo.bytes[demo.position + 1] << 24 >> 24;
    player.command.turn = demo.bytes[demo.position + 2] << 24 >> 16;
    player.command.buttons = demo.bytes[demo.position + 3];
    demo.position += COMMAND_SIZE;
  }
}

/** For a game that has just started. */
export function startRecording(name: string): void {
  const tape = demo.tape;
  demo.recording = true;
  demo.name = name;
  tape.length = 0;
  tape.push(VERSION);
  tape.push(terms.skill);
  tape.push(terms.episode);
  tape.push(terms.map);
  tape.push(terms.deathmatch);
  tape.push(terms.respawnMonsters ? 1 : 0);
  tape.push(terms.fastMonsters ? 1 : 0);
  tape.push(terms.noMonsters ? 1 : 0);
  tape.push(0);
  for (const player of players) tape.push(player.present ? 1 : 0);
}

/** Turns must already be whole multiples of 256. */
export function recordCommands(): void {
  for (const player of players) {
    if (!player.present) continue;
    demo.tape.push(player.command.forward);
    demo.tape.push(player.command.sideways);
    demo.tape.push(player.command.turn >> 8);
    demo.tape.push(player.command.buttons);
  }
}

/** Stores what has been recorded so far. */
export function storeRecording(): void {
  if (!demo.recording) return;
  demo.tape.push(END_MARK);
  if (!host.store(demo.name, demo.tape.bytes, demo.tape.length)) host.log(`${demo.name} could not be stored.`);
  demo.tape.length--;
}

/** Ends whatever gives or takes the game's commands, a wireless link too. */
export function stopDemo(): void {
  session.linked = false;
  storeRecording();
  demo.playing = false;
  demo.recording = false;
  demo.name = "";
  demo.bytes = NO_BYTES;
  demo.position = 0;
}
