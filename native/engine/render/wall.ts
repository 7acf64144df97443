// What one seg shows: which textures, which floor and ceiling, and between which heights.
import type { Angle } from "../core/angles.ts";
import { type Fixed, HIGHEST, LOWEST, UNIT } from "../core/fixed.ts";
import { LineFlag, LineMark, lines, segs, sides, vertices } from "../data/geometry.ts";
import { NO_TEXTURE, textures } from "../data/textures.ts";
import { level } from "../play/level.ts";
import type { Sector } from "../play/sector.ts";
import { textureAnimations } from "./animation.ts";
import { betweenTics, camera, ceilingNow, floorNow } from "./camera.ts";
import { Facing } from "./facing.ts";
import { glowOf, type Light, lightOf } from "./lighting.ts";
import type { Plane } from "./planes.ts";
import { isPsxView, roundsAsPsx } from "./psx/look.ts";
import { sky } from "./sky.ts";

/** The subsector whose walls are being drawn. */
class Room {
  sector: Sector | null = null;
  floor: Fixed = 0;
  ceiling: Fixed = 0;
  /** Found when a wall first uncovers them. */
  floorPlane: Plane | null = null;
  ceilingPlane: Plane | null = null;
}

export const room: Room = new Room();

export function enterRoom(sector: Sector): void {
  room.sector = sector;
  room.floor = floorNow(sector);
  room.ceiling = ceilingNow(sector);
  room.floorPlane = null;
  room.ceilingPlane = null;
}

/** An anchor is a texture's row at eye level. */
class Wall {
  readonly facing: Facing = new Facing();
  seg: number = 0;
  solid: boolean = false;
  light: Light = 0;
  /** The room's ceiling, unless the sky carries on past this wall. */
  top: Fixed = 0;
  /** The opening into the next sector. */
  backCeiling: Fixed = 0;
  backFloor: Fixed = 0;
  /** Whether the room's ceiling and floor stop here, rather than run on into the same again. */
  endsCeiling: boolean = false;
  endsFloor: boolean = false;
  /** There is no next sector, and the upper texture fills the wall. */
  oneSided: boolean = false;
  upper: number = NO_TEXTURE;
  upperAnchor: Fixed = 0;
  lower: number = NO_TEXTURE;
  lowerAnchor: Fixed = 0;
  grille: number = NO_TEXTURE;
  grilleAnchor: Fixed = 0;
  /** As in Occluder. */
  grilleRise: number = 0;
  sill: Fixed = 0;
  lintel: Fixed = 0;
}

export const wall: Wall = new Wall();

export function sideOf(seg: number): number {
  return segs.back[seg] === 0 ? lines.frontSide[segs.line[seg]] : lines.backSide[segs.line[seg]];
}

/** Walls that run east are a level darker and those that run north a level lighter, which brings out corners. */
function contrastOf(seg: number): number {
  if (vertices.y[segs.start[seg]] === vertices.y[segs.end[seg]]) return -1;
  return vertices.x[segs.start[seg]] === vertices.x[segs.end[seg]] ? 1 : 0;
}

/** The height that a texture hangs from if it is to stand on `foot`. The PlayStation takes each to be 255 high. */
function standingOn(foot: Fixed, texture: number): Fixed {
  return (foot + ((isPsxView() ? 255 : textures[texture].height) << 16)) | 0;
}

/** How far a texture has moved at a speed in units a tic. */
function scrolled(speed: number): Fixed {
  const now = Math.imul(speed << 16, level.time);
  return betweenTics((now - (speed << 16)) | 0, now);
}

/** Fills in `wall` for a seg of the room that can be seen. `bearing` is the direction of its start. */
export function describeWall(seg: number, bearing: Angle, back: Sector | null, solid: boolean): void {
  const line = segs.line[seg];
  const side = sideOf(seg);
  const flags = lines.flags[line];
  let shift = ((sides.offsetY[side] << 16) - camera.z) | 0;
  if (isPsxView()) shift = (shift + scrolled(sides.scrollY[side])) | 0;
  lines.marks[line] |= LineMark.Seen;
  wall.seg = seg;
  wall.solid = solid;
  wall.oneSided = back === null;
  wall.top = room.ceiling;
  wall.lower = NO_TEXTURE;
  wall.grille = NO_TEXTURE;
  if (back === null) {
    const middle = sides.middle[side];
    wall.endsCeiling = true;
    wall.endsFloor = true;
    wall.upper = textureAnimations.shown[middle];
    const head = (flags & LineFlag.LowerUnpegged) !== 0 ? standingOn(room.floor, middle) : room.ceiling;
    wall.upperAnchor = (head + shift) | 0;
  } else {
    describeOpening(back);
    hangTextures(side, flags, shift, isPsxView() && back.ceilingFlat === sky.flat);
  }

  wall.facing.measure(seg, bearing);
  if ((wall.upper | wall.lower | wall.grille) === NO_TEXTURE) return;
  wall.light = lightOf(glowOf(room.sector!), contrastOf(seg));
  let offset = sides.offsetX[side] << 16;
  if (sides.scrollX[side] !== 0) offset = (offset + scrolled(sides.scrollX[side])) | 0;
  // The PlayStation rounds to the nearest column.
  if (roundsAsPsx()) offset = (offset + (UNIT >> 1)) | 0;
  wall.facing.offset = (wall.facing.offset + offset) | 0;
}

function describeOpening(back: Sector): void {
  const front = room.sector!;
  const floor = floorNow(back);
  const ceiling = ceilingNow(back);
  const differs = wall.solid || glowOf(back) !== glowOf(front);
  wall.backFloor = floor;
  wall.backCeiling = ceiling;
  const outdoors = front.ceilingFlat === sky.flat && back.ceilingFlat === sky.flat;
  if (outdoors) wall.top = ceiling;
  wall.endsFloor = differs || floor !== room.floor || back.floorFlat !== front.floorFlat;
  wall.endsCeiling = differs || ceiling !== wall.top || back.ceilingFlat !== front.ceilingFlat;
  // The PlayStation's sky is behind everything, so a low one does not hide a tall building beyond it.
  if (isPsxView() && outdoors) wall.endsCeiling = wall.solid;
  wall.sill = room.floor > floor ? room.floor : floor > camera.z ? HIGHEST : LOWEST;
  wall.lintel = room.ceiling < ceiling ? room.ceiling : ceiling < camera.z ? LOWEST : HIGHEST;
}

/** `openAbove` leaves out the upper texture. */
function hangTextures(side: number, flags: number, shift: Fixed, openAbove: boolean): void {
  const lowerUnpegged = (flags & LineFlag.LowerUnpegged) !== 0;
  wall.upper = NO_TEXTURE;
  if (wall.backCeiling < wall.top && !openAbove) {
    const upper = sides.upper[side];
    wall.upper = textureAnimations.shown[upper];
    const head = (flags & LineFlag.UpperUnpegged) !== 0 ? wall.top : standingOn(wall.backCeiling, upper);
    wall.upperAnchor = (head + shift) | 0;
  }
  if (wall.backFloor > room.floor) {
    wall.lower = textureAnimations.shown[sides.lower[side]];
    const head = !lowerUnpegged ? wall.backFloor : isPsxView() ? room.ceiling : wall.top;
    wall.lowerAnchor = (head + shift) | 0;
  }
  if (sides.middle[side] === NO_TEXTURE) return;
  if (isPsxView() && (flags & (LineFlag.Masked | LineFlag.Translucent)) === 0) return;
  wall.grille = textureAnimations.shown[sides.middle[side]];
  const foot = Math.max(room.floor, wall.backFloor);
  let top = openAbove ? room.ceiling : Math.min(room.ceiling, wall.backCeiling);
  if (isPsxView()) {
    if ((flags & LineFlag.FixedHeight) !== 0) top = (foot + ((textures[wall.grille].height - 1) << 16)) | 0;
    wall.grilleRise = (top - camera.z + UNIT - 1) >> 16;
  }
  wall.grilleAnchor = ((lowerUnpegged ? standingOn(foot, wall.grille) : top) + shift) | 0;
  if (wall.sill === LOWEST) wall.sill = HIGHEST;
  if (wall.lintel === HIGHEST) wall.lintel = LOWEST;
}
