// A wireless game from start to end: finding the other machine, agreeing on the terms, and parting.
import { host } from "../core/host.ts";
import { hasMap } from "../data/game.ts";
import { wad } from "../data/wad.ts";
import { beginGame, endGame } from "../game/flow.ts";
import { session } from "../game/session.ts";
import { type Deathmatch, type Skill, Terms, terms } from "../play/level.ts";
import { readHouseRules } from "./house_rules.ts";
import { isTicReady, startLockstep, takeCorrection, takeTurn } from "./lockstep.ts";
import { letter, Message, postMessage, receiveMessage, startMessage } from "./messages.ts";
import { ownsNetwork, startPairing, tryToPair } from "./pairing.ts";
import { millisecondsSince, radio } from "./radio.ts";
import { transport } from "./transport.ts";

/** Goes up whenever the messages or the simulation change. */
const VERSION = 1;
const LOST_MS = 5000;
const PARTING_MS = 400;

// deno-fmt-ignore
enum Stage { Off, Searching, Greeting, Playing, Parting }

// deno-fmt-ignore
export enum Health { Off, Searching, Good, Fair, Poor }

class Link {
  stage: Stage = Stage.Off;
  /** When the search, or the parting, began. */
  since: number = 0;
  /** How long this machine had searched when it found the other. Whoever started first hosts the game. */
  seniority: number = 0;
  /** What this machine would play, if it turns out to be the host. */
  readonly proposal: Terms = new Terms();
  /** Why the link ended, for the interface to show and clear. */
  notice: string = "";
}

export const link: Link = new Link();

export function startSearch(skill: Skill, episode: number, map: number, deathmatch: Deathmatch): void {
  if (session.linked) endGame();
  closeLink();
  if (!radio.openRadio()) {
    link.notice = "Wireless is switched off.\nSwitch it on and try again.";
    return;
  }
  link.proposal.choose(skill, episode, map, 2, deathmatch);
  readHouseRules(link.proposal);
  link.stage = Stage.Searching;
  link.since = radio.radioMilliseconds();
  wad.whileReading = keepLinkAlive;
  startPairing();
}

export function isSearching(): boolean {
  return link.stage === Stage.Searching || link.stage === Stage.Greeting;
}

export function closeLink(): void {
  if (link.stage === Stage.Off) return;
  if (link.stage === Stage.Playing) {
    startMessage();
    postMessage(Message.Goodbye);
    transport.send();
  }
  link.stage = Stage.Off;
  radio.closeRadio();
}

export function linkHealth(): Health {
  if (link.stage !== Stage.Playing) return isSearching() ? Health.Searching : Health.Off;
  if (transport.silence() >= 500 || transport.roundTrip > 120) return Health.Poor;
  return transport.roundTrip < 40 ? Health.Good : Health.Fair;
}

function keepLinkAlive(): void {
  if (link.stage >= Stage.Greeting) transport.service();
}

/** For every frame. */
export function serviceLink(): void {
  keepLinkAlive();
  if (link.stage === Stage.Searching) {
    if (tryToPair()) greet();
  } else if (link.stage === Stage.Greeting) awaitGreeting();
  else if (link.stage === Stage.Playing) followPeer();
  else if (link.stage === Stage.Parting && millisecondsSince(link.since) >= PARTING_MS) closeLink();
}

/** Whether the game's next tic can run. */
export function exchangeTurns(): boolean {
  const ready = isTicReady();
  transport.service();
  return ready;
}

/** The link stays up for a moment, so that the other machine hears why it ends. */
function part(notice: string): void {
  host.log(notice === "" ? "Left the wireless game." : "The wireless game ended.");
  if (session.linked) endGame();
  startMessage();
  postMessage(Message.Goodbye);
  link.notice = notice;
  link.stage = Stage.Parting;
  link.since = radio.radioMilliseconds();
}

function greet(): void {
  link.stage = Stage.Greeting;
  link.seniority = Math.min(millisecondsSince(link.since), 0xfffffff) * 2 + (ownsNetwork() ? 1 : 0);
  transport.connect();
  startMessage().int(VERSION);
  letter.int(wad.fingerprint);
  letter.int(link.seniority);
  link.proposal.describe(letter);
  postMessage(Message.Greeting);
}

function awaitGreeting(): void {
  const kind = receiveMessage();
  if (kind === Message.None && transport.silence() < LOST_MS) return;
  if (kind !== Message.Greeting) {
    link.stage = Stage.Searching;
    startPairing();
  } else if (letter.int(0) !== VERSION) part("The other player has another version.\nBuild both from the same one.");
  else if (letter.int(0) !== wad.fingerprint) part("The other player has another game,\nor other add-ons.");
  else start(link.seniority > letter.int(0));
}

function start(isHost: boolean): void {
  if (isHost) {
    link.proposal.describe(startMessage());
    letter.startReading(false);
  }
  endGame();
  terms.describe(letter);
  terms.playerMask = 3;
  if (!hasMap(terms.episode, terms.map)) {
    part("The other player chose a level\nthat this game does not have.");
    return;
  }
  link.stage = Stage.Playing;
  session.linked = true;
  session.localPlayers = 1;
  session.ownPlayer = isHost ? 0 : 1;
  session.viewPlayer = session.ownPlayer;
  startLockstep();
  host.log(isHost ? "Hosting a wireless game." : "Joined a wireless game.");
  beginGame();
}

function followPeer(): void {
  if (!session.linked) part("");
  else if (transport.silence() >= LOST_MS) part("The connection was lost.");
  while (link.stage === Stage.Playing) {
    const kind = receiveMessage();
    if (kind === Message.None) return;
    const understood = kind === Message.Turn ? takeTurn() : kind === Message.Correction && takeCorrection();
    if (!understood) part("The other player has left.");
  }
}
