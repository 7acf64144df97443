// Things. They are gathered during the walk, and drawn last, from far to near, where no nearer wall hides them.
import { DEGREES_180, DEGREES_45 } from "../core/angles.ts";
import { type Fixed, UNIT } from "../core/fixed.ts";
import { fixedMul, fixedQuotient } from "../core/intrinsics.ts";
import type { Pixels } from "../core/target.ts";
import { segs, vertices } from "../data/geometry.ts";
import { NO_TEXTURE } from "../data/textures.ts";
import { session } from "../game/session.ts";
import type { Sector } from "../play/sector.ts";
import type { Thing } from "../play/thing.ts";
import { COLOUR_SHIFT, Flag } from "../rules/kind.ts";
import { FULL_BRIGHT, states } from "../rules/states.ts";
import { Billboard } from "./billboard.ts";
import { between, camera, depthOf } from "./camera.ts";
import { playerTranslation, translated } from "./colours.ts";
import { drawGrille } from "./grilles.ts";
import { lens, WIDEST_SLOPE } from "./lens.ts";
import { coloursAtScale, glowingColours, lightOf } from "./lighting.ts";
import { type Occluder, occluders } from "./occluders.ts";
import { openings } from "./openings.ts";
import { bearingOf } from "./precision.ts";
import { blendOf, OPAQUE } from "./psx/blending.ts";
import { psxThingColours } from "./psx/lighting.ts";
import { isPsxView } from "./psx/look.ts";
import { spriteView } from "./sprite_directory.ts";

const NEAREST = 4 * UNIT;

class Sprite {
  readonly billboard: Billboard = new Billboard();
  thing: Thing | null = null;
  x: Fixed = 0;
  y: Fixed = 0;
  z: Fixed = 0;
  /** Of two at one depth, the one found later is drawn over the other. */
  order: number = 0;
}

const sprites: Sprite[] = [];
let spriteCount = 0;

export function clearSprites(): void {
  spriteCount = 0;
}

export function addSprites(sector: Sector): void {
  for (let thing = sector.firstThing; thing !== null; thing = thing.nextInSector) {
    if (thing !== camera.owner) addSprite(thing);
  }
}

function addSprite(thing: Thing): void {
  const fraction = isPsxView() && thing.player !== null ? session.playerFraction : session.fraction;
  const x = between(thing.lastX, thing.x, fraction);
  const y = between(thing.lastY, thing.y, fraction);
  const dx = (x - camera.x) | 0;
  const dy = (y - camera.y) | 0;
  const depth = depthOf(dx, dy);
  if (depth < NEAREST) return;
  let aside = (fixedMul(dx, camera.sine) - fixedMul(dy, camera.cosine)) | 0;
  if (Math.abs((aside / WIDEST_SLOPE) | 0) > depth) return;

  const side = (bearingOf(dx, dy) - thing.angle + DEGREES_180 + (DEGREES_45 >> 1)) >>> 29;
  const view = spriteView(states.sprite[thing.state], states.frame[thing.state], side);
  if (spriteCount === sprites.length) sprites.push(new Sprite());
  const sprite = sprites[spriteCount];
  const billboard = sprite.billboard;
  let focus = lens.focusX;
  if (isPsxView()) {
    // Its pixels are wide, so it narrows things to four fifths.
    aside = (aside + (aside >> 2)) | 0;
    focus = ((focus / 5) | 0) * 4;
  }
  if (!billboard.place(view, aside, fixedQuotient(focus, depth))) return;
  sprite.thing = thing;
  sprite.x = x;
  sprite.y = y;
  sprite.z = between(thing.lastZ, thing.z, fraction);
  sprite.order = spriteCount++;
  billboard.scale = fixedQuotient(lens.focusY, depth);
  billboard.anchor = (sprite.z + (billboard.patch.top << 16) - camera.z) | 0;
}

/** Most of the things in view are behind solid walls. This spares them the sorting and the search for occluders. */
function dropHiddenSprites(): void {
  const solidScales = occluders.solidScales;
  let kept = 0;
  for (let i = 0; i < spriteCount; i++) {
    const sprite = sprites[i];
    const billboard = sprite.billboard;
    let x = billboard.start;
    while (x < billboard.end && solidScales[x] >= billboard.scale) x++;
    if (x === billboard.end) continue;
    sprites[i] = sprites[kept];
    sprites[kept++] = sprite;
  }
  spriteCount = kept;
}

function isBehind(a: Sprite, b: Sprite): boolean {
  return a.billboard.scale === b.billboard.scale ? a.order < b.order : a.billboard.scale < b.billboard.scale;
}

/** Nearest first, which is roughly how the walk found them. Shell's sort needs no memory and copes with crowds. */
function sortSprites(): void {
  let gap = 1;
  while (gap * 9 < spriteCount) gap = gap * 3 + 1;
  for (; gap > 0; gap = (gap / 3) | 0) {
    for (let i = gap; i < spriteCount; i++) {
      const sprite = sprites[i];
      let at = i;
      for (; at >= gap && isBehind(sprites[at - gap], sprite); at -= gap) sprites[at] = sprites[at - gap];
      sprites[at] = sprite;
    }
  }
}

export function drawSpritesAndGrilles(): void {
  dropHiddenSprites();
  sortSprites();
  for (let i = spriteCount - 1; i >= 0; i--) drawSprite(sprites[i]);
  for (let i = occluders.count - 1; i >= 0; i--) {
    const wall = occluders.list[i];
    if (wall.grille !== NO_TEXTURE) drawGrille(wall, wall.start, wall.end);
  }
}

/** The walls are done with the live rows of `openings`, so each sprite's own window is worked out there. */
function drawSprite(sprite: Sprite): void {
  const billboard = sprite.billboard;
  const head = (billboard.anchor + camera.z) | 0;
  const walls = occluders.list;
  let start = billboard.start;
  let end = billboard.end;
  openings.clear(start, end);
  for (let i = lastOverlapping(occluders.count, start, end); i >= 0; i = lastOverlapping(i, start, end)) {
    const wall = walls[i];
    const from = Math.max(wall.start, start);
    const to = Math.min(wall.end, end);
    if (!hides(wall, sprite)) {
      if (wall.grille !== NO_TEXTURE) drawGrille(wall, from, to);
    } else if (!wall.solid) {
      if (sprite.z < wall.sill) cutBottoms(wall.opening, from, to);
      if (head > wall.lintel) cutTops(wall.opening, from, to);
    } else if (from === start) {
      if (to === end) return;
      start = to;
    } else if (to === end) end = from;
    else openings.bottoms.fill(0, from, to);
  }
  const thing = sprite.thing!;
  billboard.draw(start, end, lens.horizon, coloursOf(thing, billboard.scale), isPsxView() ? blendOf(thing) : OPAQUE);
}

/** The last occluder before this one that meets a range of columns, or -1. */
function lastOverlapping(before: number, start: number, end: number): number {
  const walls = occluders.list;
  let i = before - 1;
  while (i >= 0 && (walls[i].start >= end || walls[i].end <= start)) i--;
  return i;
}

function hides(wall: Occluder, sprite: Sprite): boolean {
  const scale = sprite.billboard.scale;
  const lastScale = wall.scale + (wall.end - wall.start - 1) * wall.scaleStep;
  if (Math.max(wall.scale, lastScale) < scale) return false;
  if (Math.min(wall.scale, lastScale) >= scale) return true;
  const x = vertices.x[segs.start[wall.seg]];
  const y = vertices.y[segs.start[wall.seg]];
  const dx = (vertices.x[segs.end[wall.seg]] - x) >> 16;
  const dy = (vertices.y[segs.end[wall.seg]] - y) >> 16;
  return fixedMul((sprite.y - y) | 0, dx) >= fixedMul((sprite.x - x) | 0, dy);
}

function cutTops(offset: number, start: number, end: number): void {
  const tops = openings.tops;
  for (let x = start; x < end; x++) tops[x] = Math.max(tops[x], tops[offset + x]);
}

function cutBottoms(offset: number, start: number, end: number): void {
  const bottoms = openings.bottoms;
  for (let x = start; x < end; x++) bottoms[x] = Math.min(bottoms[x], bottoms[offset + x]);
}

function coloursOf(thing: Thing, scale: Fixed): Pixels | null {
  const glows = (states.frame[thing.state] & FULL_BRIGHT) !== 0;
  if (isPsxView()) return psxThingColours(thing.sector, glows);
  if (thing.is(Flag.Shadow)) return null;
  const colours = glows ? glowingColours() : coloursAtScale(lightOf(thing.sector.light, 0), scale);
  return translated(colours, playerTranslation((thing.flags & Flag.Colour) >> COLOUR_SHIFT));
}
