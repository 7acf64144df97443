// The PlayStation's demos: a skill, a map and the pad's bindings, then the buttons of every frame.
import { readI32 } from "../../core/bytes.ts";
import type { Bytes } from "../../core/intrinsics.ts";
import { disc, LAST_MAP } from "../../data/disc.ts";
import { hasMap, mapName } from "../../data/game.ts";
import { Deathmatch, Exit, level, Skill, terms } from "../../play/level.ts";
import { players, Vitality } from "../../play/player.ts";
import { Amendment } from "../../rules/amendments.ts";
import { demo, startPlaying, stopDemo } from "../demo.ts";
import { CENTRED, Pad, plugInPad, readPad } from "./pad.ts";

/** "DVME". The Master Edition's demos start with it and their Amendments, and have the sticks in each frame. */
const MASTER_EDITION = 0x454d5644;
const PSYDOOM = -1;
/** Among the Amendments. */
const PAL = 1;

function hasSticks(bytes: Bytes): boolean {
  return bytes.length >= 4 && readI32(bytes, 0) === MASTER_EDITION;
}

function frameSize(): number {
  return hasSticks(demo.bytes) ? 8 : 4;
}

/** Nothing in a retail demo says which game's header it has, so the disc decides. */
export function openPsxDemo(name: string, bytes: Bytes): string {
  const at = hasSticks(bytes) ? 8 : 0;
  const bindings = disc.finalRules || at > 0 ? 10 : 8;
  const headerSize = at + (bindings === 10 ? 52 : 40);
  if (bytes.length < headerSize) return "it ends inside its header";
  const skill = readI32(bytes, at);
  const map = readI32(bytes, at + 4);
  if (skill === PSYDOOM) return "it is in PsyDoom's own format";
  if (skill < 0 || skill > Skill.Nightmare || map < 1 || map > LAST_MAP) return "it is not a PlayStation demo";
  if (!hasMap(1, map)) return `it starts in ${mapName(1, map)}, which this disc does not have`;
  if (at > 0 && (readI32(bytes, 4) & PAL) !== (disc.pal ? PAL : 0)) return "it is for the other television standard";

  stopDemo();
  terms.choose(skill, 1, map, 1, Deathmatch.Off);
  if (at > 0) terms.amendments = readI32(bytes, 4) | Amendment.StepsWrap;
  plugInPad(bytes, at + 8, bindings);
  startPlaying(name, bytes, headerSize, 0);
  return "";
}

/** It ends with Start, with its level, and when its player rises from the dead. */
export function psxDemoHasEnded(): boolean {
  if (level.exit !== Exit.None || players[0].vitality === Vitality.Reborn) return true;
  return demo.position + frameSize() > demo.bytes.length || (readI32(demo.bytes, demo.position) & Pad.Start) !== 0;
}

export function playPsxFrame(): void {
  const sticks = hasSticks(demo.bytes) ? readI32(demo.bytes, demo.position + 4) : CENTRED;
  readPad(players[0], readI32(demo.bytes, demo.position), sticks);
  demo.position += frameSize();
}
