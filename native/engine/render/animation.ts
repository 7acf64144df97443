// Flats and textures that cycle. Which frame shows follows from the level's time alone, so there is nothing to save.
import { disc } from "../data/disc.ts";
import { findTexture, NO_TEXTURE, textures } from "../data/textures.ts";
import { findFlat, findLump, type Lump, lumpCount, lumpName, NO_LUMP, Space, wad } from "../data/wad.ts";
import { level } from "../play/level.ts";
import { isPsxView } from "./psx/look.ts";

// The first and last frame of each. Whatever the game lists between them is a frame too.
// deno-fmt-ignore
const FLAT_CYCLES: readonly string[] = [
  "NUKAGE1", "NUKAGE3", "FWATER1", "FWATER4", "SWATER1", "SWATER4", "LAVA1", "LAVA4", "BLOOD1", "BLOOD3",
  "RROCK05", "RROCK08", "SLIME01", "SLIME04", "SLIME05", "SLIME08", "SLIME09", "SLIME12",
];
// deno-fmt-ignore
const TEXTURE_CYCLES: readonly string[] = [
  "BLODGR1", "BLODGR4", "SLADRIP1", "SLADRIP3", "BLODRIP1", "BLODRIP4", "FIREWALA", "FIREWALL", "GSTFONT1", "GSTFONT3",
  "FIRELAV3", "FIRELAVA", "FIREMAG1", "FIREMAG3", "FIREBLU1", "FIREBLU2", "ROCKRED1", "ROCKRED3", "BFALL1", "BFALL4",
  "SFALL1", "SFALL4", "WFALL1", "WFALL4", "DBRAIN1", "DBRAIN4",
];
const FRAME_SHIFT = 3;

class Cycle {
  readonly frames: number[] = [];

  /**
   * The PC starts each cycle as far round as its first frame is along its list.
   * The PlayStation starts at the first, and shows each frame for `period` ticks.
   */
  constructor(readonly phase: number, readonly period: number = 1) {}
}

export class Animations {
  /** By picture, the one that shows in its place. */
  shown: Uint16Array = new Uint16Array(0);
  readonly cycles: Cycle[] = [];
  private beat: number = -1;

  clear(pictures: number): void {
    this.shown = new Uint16Array(pictures);
    for (let picture = 0; picture < pictures; picture++) this.shown[picture] = picture;
    this.cycles.length = 0;
    this.beat = -1;
  }

  /** Gives a cycle consecutive pictures, unless the game lacks one of the ends. */
  addRun(cycle: Cycle, first: number, last: number): void {
    if (first <= NO_TEXTURE || last <= first) return;
    for (let picture = first; picture <= last; picture++) cycle.frames.push(picture);
    this.cycles.push(cycle);
  }

  update(): void {
    const beat = isPsxView() ? Math.max(level.time, 0) : (Math.max(level.time, 1) - 1) >> FRAME_SHIFT;
    if (beat === this.beat) return;
    this.beat = beat;
    for (const cycle of this.cycles) {
      const frames = cycle.frames;
      const turn = ((beat / cycle.period) | 0) + cycle.phase;
      // On the PlayStation a surface keeps in step with the first frame, whichever it names.
      const lead = isPsxView() ? 0 : 1;
      for (let i = 0; i < frames.length; i++) this.shown[frames[i]] = frames[(turn + i * lead) % frames.length];
    }
  }

  /** Extends a set of pictures, given as flags, to all the frames that they cycle through. */
  addFramesTo(wanted: Uint8Array): void {
    for (const cycle of this.cycles) {
      let any = 0;
      for (const frame of cycle.frames) any |= wanted[frame];
      for (const frame of cycle.frames) wanted[frame] = any;
    }
  }
}

export const flatAnimations: Animations = new Animations();
export const textureAnimations: Animations = new Animations();

export function listAnimations(): void {
  flatAnimations.clear(lumpCount());
  textureAnimations.clear(textures.length);
  if (isPsxView()) {
    for (const run of disc.animations) {
      const cycle = new Cycle(0, run.mask + 1);
      if (run.isFlat) flatAnimations.addRun(cycle, findFlat(run.first), findFlat(run.last));
      else textureAnimations.addRun(cycle, findTexture(run.first), findTexture(run.last));
    }
    return;
  }
  for (let i = 0; i < FLAT_CYCLES.length; i += 2) addFlatCycle(FLAT_CYCLES[i], FLAT_CYCLES[i + 1]);
  for (let i = 0; i < TEXTURE_CYCLES.length; i += 2) {
    const first = findTexture(TEXTURE_CYCLES[i]);
    textureAnimations.addRun(new Cycle(first), first, findTexture(TEXTURE_CYCLES[i + 1]));
  }
}

/** The newest file that has the whole run says which frames there are. An add-on may still replace any one of them. */
function addFlatCycle(firstName: string, lastName: string): void {
  for (let last = findFlat(lastName); last !== NO_LUMP; last = wad.table.previous(last)) {
    let first = last;
    while (first > 0 && wad.space[first] === Space.Flats && lumpName(first) !== firstName) first--;
    if (wad.space[first] !== Space.Flats || lumpName(first) !== firstName) continue;
    const cycle = new Cycle(Math.max(first - startOfFlats() - 1, 0));
    for (let lump = first; lump <= last; lump++) cycle.frames.push(findFlat(lumpName(lump)));
    flatAnimations.cycles.push(cycle);
    return;
  }
}

function startOfFlats(): Lump {
  let marker = findLump("F_START");
  while (marker !== NO_LUMP && wad.table.previous(marker) !== NO_LUMP) marker = wad.table.previous(marker);
  return marker;
}
