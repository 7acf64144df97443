// The kinds of space that the reverb knows. Editions name them, so this imports nothing.

// deno-fmt-ignore
export enum Room { Dry, Closet, Corridor, Chamber, Hall, Hangar, Cave, Outdoors, Count }

/** In the order of Room, as settings spell them. */
export const ROOM_NAMES: readonly string[] = Array.from({ length: Room.Count }, (_, room) => Room[room].toLowerCase());
