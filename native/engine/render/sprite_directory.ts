// Which lump shows each frame of each sprite from each side. A name such as TROOA2A8 says so: sprite TROO, frame A from
// side 2, and mirrored, frame A from side 8. Side 0 is every side.
import { NameTable } from "../core/name_table.ts";
import { isPsx } from "../data/disc.ts";
import { type Lump, lumpCount, lumpName, Space, wad } from "../data/wad.ts";
import { FULL_BRIGHT, spriteNames } from "../rules/states.ts";
import { type Patch, patchOf } from "./patch.ts";
import { psxSprite } from "./psx/surfaces.ts";

/** Twice a lump, plus one if it is mirrored. */
export type SpriteView = number;
export const NO_VIEW: SpriteView = -1;
export const FRAMES: number = 29;
export const SIDES: number = 8;

/** By sprite and frame, where its sides start in `views`. The first set is for frames that have no lumps. */
let frameStarts = new Int32Array(0);
const views: SpriteView[] = [];

/** Later lumps replace earlier ones side by side, which merges add-ons. */
export function listSprites(): void {
  const sprites = new NameTable();
  for (const name of spriteNames) sprites.add(name);
  frameStarts = new Int32Array(spriteNames.length * FRAMES);
  views.length = 0;
  addFrame();
  for (let lump = 0; lump < lumpCount(); lump++) {
    const name = lumpName(lump);
    if (wad.space[lump] !== Space.Sprites || name.length < 6) continue;
    for (let sprite = sprites.find(name.slice(0, 4)); sprite >= 0; sprite = sprites.previous(sprite)) {
      enter(sprite, lump, false);
      if (name.length === 8) enter(sprite, lump, true);
    }
  }
}

function addFrame(): number {
  for (let side = 0; side < SIDES; side++) views.push(NO_VIEW);
  return views.length - SIDES;
}

function enter(sprite: number, lump: Lump, mirrored: boolean): void {
  const frame = lumpName(lump).charCodeAt(mirrored ? 6 : 4) - 65;
  const digit = lumpName(lump).charCodeAt(mirrored ? 7 : 5) - 48;
  if (frame < 0 || frame >= FRAMES || digit < 0 || digit > SIDES) return;
  const at = sprite * FRAMES + frame;
  if (frameStarts[at] === 0) frameStarts[at] = addFrame();
  for (let side = 0; side < SIDES; side++) {
    if (digit === 0 || digit === side + 1) views[frameStarts[at] + side] = lump * 2 + (mirrored ? 1 : 0);
  }
}

/** Side 0 is the front. */
export function spriteView(sprite: number, frame: number, side: number = 0): SpriteView {
  const letter = frame & (FULL_BRIGHT - 1);
  if (sprite >= spriteNames.length || letter >= FRAMES) return NO_VIEW;
  return views[frameStarts[sprite * FRAMES + letter] + side];
}

/** NO_PATCH for NO_VIEW. */
export function viewPatch(view: SpriteView): Patch {
  return isPsx() ? psxSprite(view >> 1) : patchOf(view >> 1);
}

export function viewIsFlipped(view: SpriteView): boolean {
  return (view & 1) !== 0;
}
