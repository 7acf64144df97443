// Flats and textures that cycle. Which frame shows follows from the level's time alone, so there is nothing to save.
import { findTexture, NO_TEXTURE, textures } from "../data/textures.ts";
import { findFlat, findLump, type Lump, lumpCount, lumpName, NO_LUMP, Space, wad } from "../data/wad.ts";
import { level } from "../play/level.ts";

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

  /** The original starts each cycle as far round as its first frame is along its list. */
  constructor(readonly phase: number) {}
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

  update(): void {
    const beat = (Math.max(level.time, 1) - 1) >> FRAME_SHIFT;
    if (beat === this.beat) return;
    this.beat = beat;
    for (const cycle of this.cycles) {
      const frames = cycle.frames;
      for (let i = 0; i < frames.length; i++) this.shown[frames[i]] = frames[(beat + cycle.phase + i) % frames.length];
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
  for (let i = 0; i < FLAT_CYCLES.length; i += 2) addFlatCycle(FLAT_CYCLES[i], FLAT_CYCLES[i + 1]);
  textureAnimations.clear(textures.length);
  for (let i = 0; i < TEXTURE_CYCLES.length; i += 2) {
    const first = findTexture(TEXTURE_CYCLES[i]);
    const last = findTexture(TEXTURE_CYCLES[i + 1]);
    if (first === NO_TEXTURE || last <= first) continue;
    const cycle = new Cycle(first);
    for (let texture = first; texture <= last; texture++) cycle.frames.push(texture);
    textureAnimations.cycles.push(cycle);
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
