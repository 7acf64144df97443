// A small world for sounds to happen in. It keeps to the engine's subset, so Deno and compiled C play the same scenes.
import { describeAudio, mixAudio, resetAudio, setListeners, tickAudio } from "../../../../native/engine/audio/audio.ts";
import { playSound, stopSound } from "../../../../native/engine/audio/effects.ts";
import { playMusic } from "../../../../native/engine/audio/music.ts";
import { loopCdTrack, playPsxMusic, setReverb } from "../../../../native/engine/audio/psx/cues.ts";
import { forgetMapRooms } from "../../../../native/engine/audio/space/rooms.ts";
import { Dice } from "../../../../native/engine/core/random.ts";
import { blockmap, END_OF_BLOCK, lines, NO_SECTOR, vertices } from "../../../../native/engine/data/geometry.ts";
import { openWads } from "../../../../native/engine/data/wad.ts";
import { terms } from "../../../../native/engine/play/level.ts";
import { players } from "../../../../native/engine/play/player.ts";
import { Sector, sectors } from "../../../../native/engine/play/sector.ts";
import { Life, Thing, thingSlots } from "../../../../native/engine/play/thing.ts";
import { Archive } from "../../../../native/engine/save/archive.ts";
import { Option, resetOptions, setOption } from "../../../../native/engine/settings/options.ts";

const MOST_WALLS = 16;
const THINGS = 16;
const chance = new Dice();
const archive = new Archive();

/** Open ground, on which thing 0 listens at the origin, facing east. Sector 1 is a shut door. */
export function setStage(): void {
  openWads();
  resetOptions();
  resetAudio();
  forgetMapRooms();
  terms.map = 1;
  chance.position = 0;
  sectors.length = 0;
  sectors.push(new Sector(0));
  sectors.push(new Sector(1));
  sectors[0].ceiling = 128 << 16;
  thingSlots.length = 0;
  for (let slot = 0; slot < THINGS; slot++) {
    thingSlots.push(new Thing(slot, sectors[0]));
    thingSlots[slot].life = Life.Active;
  }
  players[0].thing = thingSlots[0];
  players[1].thing = thingSlots[1];
  setListeners(players[0], null);

  vertices.x = new Int32Array(2 * MOST_WALLS);
  vertices.y = new Int32Array(2 * MOST_WALLS);
  lines.count = 0;
  lines.start = new Uint16Array(MOST_WALLS);
  lines.end = new Uint16Array(MOST_WALLS);
  lines.frontSector = new Int16Array(MOST_WALLS);
  lines.backSector = new Int16Array(MOST_WALLS);
  // Every block lists every wall.
  blockmap.left = -2056 << 16;
  blockmap.bottom = -2056 << 16;
  blockmap.columns = 32;
  blockmap.rows = 32;
  blockmap.starts = new Uint16Array(32 * 32);
  blockmap.lists = new Uint16Array(MOST_WALLS + 1);
  blockmap.lists.fill(END_OF_BLOCK);
}

export function addWall(x1: number, y1: number, x2: number, y2: number, behind: number = NO_SECTOR): void {
  const line = lines.count++;
  lines.start[line] = 2 * line;
  lines.end[line] = 2 * line + 1;
  lines.backSector[line] = behind;
  vertices.x[2 * line] = x1 << 16;
  vertices.y[2 * line] = y1 << 16;
  vertices.x[2 * line + 1] = x2 << 16;
  vertices.y[2 * line + 1] = y2 << 16;
  blockmap.lists[line] = line;
}

/** Puts a thing somewhere, in map units. */
export function put(slot: number, x: number, y: number, z: number = 0): Thing {
  const thing = thingSlots[slot];
  thing.x = x << 16;
  thing.y = y << 16;
  thing.z = z << 16;
  return thing;
}

/** `extras` has a bit for each of stereo music, occlusion, reverb and HRTF, from the lowest. For a
 * PlayStation's lumps it is the reverb's mode, and the song is a letter: A is song 1, and b is CD track 2. */
export function startScene(song: string, extras: number): void {
  setStage();
  setOption(Option.StereoMusic, extras & 1);
  setOption(Option.Occlusion, extras >> 1 & 1);
  setOption(Option.Reverb, extras >> 2 & 1);
  setOption(Option.Hrtf, extras >> 3 & 1);
  addWall(100, -150, 130, 200);
  addWall(-300, 90, 20, 90);
  playMusic(song, true);
  if (song.length !== 1) return;
  setReverb(extras, 0x1fff);
  if (song.charCodeAt(0) > 96) loopCdTrack(song.charCodeAt(0) - 96);
  else playPsxMusic(song.charCodeAt(0) - 64);
}

/** One tic of a fight, in which a sound starts `odds` times in 256. Each follows from the tic's number alone. */
export function fight(tic: number, odds: number): void {
  chance.position = tic * 7 & 255;
  thingSlots[0].angle = tic << 24;
  if (chance.roll() < odds) {
    const slot = chance.roll() % THINGS;
    if (slot > 0) put(slot, 3 * chance.spread(), 3 * chance.spread(), chance.spread());
    playSound(chance.upTo(16), thingSlots[slot]);
  }
  if (chance.roll() < odds >> 3) stopSound(thingSlots[chance.roll() % THINGS]);
  tickAudio();
}

export function mix(samples: Int16Array, frames: number, rate: number): void {
  mixAudio(samples, frames, rate);
}

/** Writes a snapshot and reads it back, with one word in every `gap` made up if that is not 0. */
export function reload(gap: number): void {
  archive.startWriting(true);
  describeAudio(archive);
  for (let at = chance.roll(); gap > 0 && at < archive.length; at += gap) {
    archive.words[at] = chance.spread() << (chance.roll() & 31);
  }
  archive.startReading(true);
  describeAudio(archive);
}
