// Which kind of room a listener is in.
import { findName, sameIgnoringCase } from "../../core/text.ts";
import { findFlat, lumpName, NO_LUMP } from "../../data/wad.ts";
import { level } from "../../play/level.ts";
import type { Thing } from "../../play/thing.ts";
import { Room, ROOM_NAMES } from "./room.ts";
import { canStep, CELL, centreGrid, columnAt, rowAt, visit } from "./walls.ts";

/** In cells. */
const FURTHEST_LOOK = 40;

const mapsWithRooms: string[] = [];
const roomsOfMaps: Room[] = [];

export function forgetMapRooms(): void {
  mapsWithRooms.length = 0;
  roomsOfMaps.length = 0;
}

/** Gives a whole map one kind of room. False if there is no such kind. */
export function setMapRoom(mapName: string, roomName: string): boolean {
  const room = findName(ROOM_NAMES, roomName);
  if (room < 0) return false;
  mapsWithRooms.push(mapName);
  roomsOfMaps.push(room);
  return true;
}

export function roomAround(listener: Thing): Room {
  for (let i = mapsWithRooms.length - 1; i >= 0 && level.lump !== NO_LUMP; i--) {
    if (sameIgnoringCase(mapsWithRooms[i], lumpName(level.lump))) return roomsOfMaps[i];
  }
  if (listener.sector.ceilingFlat === findFlat("F_SKY1")) return Room.Outdoors;

  centreGrid(listener.x, listener.y);
  const width = CELL + distanceToWall(listener, 1, 0) + distanceToWall(listener, -1, 0);
  const depth = CELL + distanceToWall(listener, 0, 1) + distanceToWall(listener, 0, -1);
  const narrow = Math.min(width, depth);
  if (narrow <= 192 && Math.max(width, depth) >= 3 * narrow) return Room.Corridor;
  const size = (width + depth) >> 1;
  if (size < 256) return Room.Closet;
  if (size < 768) return Room.Chamber;
  return size < 1536 ? Room.Hall : Room.Hangar;
}

/** In map units, in whole cells. */
function distanceToWall(listener: Thing, east: number, north: number): number {
  let cells = 0;
  for (; cells < FURTHEST_LOOK; cells++) {
    const column = columnAt(listener.x) + cells * east;
    const row = rowAt(listener.y) + cells * north;
    visit(column, row);
    if (!canStep(column, row, east, north)) break;
  }
  return cells * CELL;
}
