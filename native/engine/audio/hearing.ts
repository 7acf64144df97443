// Who is listening, and how a sound's place comes across to them.
import { angleOf } from "../core/angles.ts";
import { clamp, type Fixed, HIGHEST, roughLength, UNIT } from "../core/fixed.ts";
import { terms } from "../play/level.ts";
import { MOST_PLAYERS, type Player, players } from "../play/player.ts";
import type { Thing } from "../play/thing.ts";
import { isOn, Option } from "../settings/options.ts";
import type { Archive } from "../save/archive.ts";
import { type Channel, CHANNEL_COUNT, channels, NOT_YET_KNOWN, Source, WHOLE } from "./channels.ts";
import { Sound } from "../rules/sounds.ts";
import { hasModule } from "./psx/module.ts";
import { detour, LONGEST_DETOUR } from "./space/detour.ts";
import { Room } from "./space/room.ts";
import { roomAround } from "./space/rooms.ts";

/** A sound is at its loudest within the first distance, and fades evenly to nothing at the second. */
const NEAR = 200;
const FAR = 1200;
const PSX_NEAR = 100;
const PSX_FAR = 1124;
/** The eighth map of each game is a boss's, and there nothing is ever out of earshot. */
const BOSS_MAP = 8;

class Hearing {
  first: Player | null = null;
  /** The other player on a split screen. */
  second: Player | null = null;
  /** The kind of space that the latest sound was heard in. */
  room: Room = Room.Dry;
  /** The channel whose way through the map is next looked at again. */
  turn: number = 0;

  reset(): void {
    this.first = null;
    this.second = null;
    this.room = Room.Dry;
    this.turn = 0;
  }

  describe(archive: Archive): void {
    this.first = describeListener(archive, this.first);
    this.second = describeListener(archive, this.second);
    this.room = archive.index(this.room, Room.Count);
    this.turn = archive.index(this.turn, CHANNEL_COUNT);
  }
}

export const hearing: Hearing = new Hearing();

function describeListener(archive: Archive, player: Player | null): Player | null {
  const index = archive.range(player === null ? -1 : player.index, -1, MOST_PLAYERS - 1);
  return index < 0 ? null : players[index];
}

function bodyOf(player: Player | null): Thing | null {
  return player === null ? null : player.thing;
}

function distanceFrom(body: Thing | null, channel: Channel): Fixed {
  if (body === null) return HIGHEST;
  const distance = roughLength((channel.x - body.x) | 0, (channel.y - body.y) | 0);
  return distance < 0 ? HIGHEST : distance;
}

function nearestBody(channel: Channel): Thing | null {
  const first = bodyOf(hearing.first);
  const second = bodyOf(hearing.second);
  return distanceFrom(second, channel) < distanceFrom(first, channel) ? second : first;
}

export function earHeight(thing: Thing): Fixed {
  return (thing.z + (thing.height >> 1)) | 0;
}

/** Works out the channel's loudness and direction from its place. */
export function listenTo(channel: Channel): void {
  const body = channel.source === Source.Ear ? null : nearestBody(channel);
  const distance = body === null ? 0 : distanceFrom(body, channel);
  const near = hasModule() ? PSX_NEAR : NEAR;
  const far = hasModule() ? PSX_FAR : FAR;
  const loudness = ((far - (distance >> 16)) * WHOLE / (far - near)) | 0;
  channel.loudness = clamp(loudness, 0, WHOLE);
  if (terms.map === BOSS_MAP && !hasModule()) channel.loudness += (WHOLE - channel.loudness) >> 2;
  channel.apart = distance >= UNIT;
  channel.bearing = 0;
  channel.elevation = 0;
  if (body === null || !channel.apart) return;
  channel.bearing = (angleOf((channel.x - body.x) | 0, (channel.y - body.y) | 0) - body.angle) | 0;
  if (channel.source !== Source.Sector) channel.elevation = angleOf(distance, (channel.z - earHeight(body)) | 0);
}

/** Looks at the walls around each new sound, and around one older sound a tic. */
export function surveySpace(): void {
  hearing.turn = (hearing.turn + 1) % CHANNEL_COUNT;
  let listener: Thing | null = null;
  for (let index = 0; index < CHANNEL_COUNT; index++) {
    const channel = channels[index];
    if (channel.sound === Sound.None || (channel.muffling !== NOT_YET_KNOWN && index !== hearing.turn)) continue;
    channel.muffling = 0;
    const body = channel.source === Source.Ear ? null : nearestBody(channel);
    if (body === null) continue;
    listener = body;
    if (isOn(Option.Occlusion) && channel.apart) {
      // A fifth of the longest way round already takes half.
      const extra = detour(body.x, body.y, channel.x, channel.y);
      channel.muffling = (4 * extra * WHOLE / (LONGEST_DETOUR + 3 * extra)) | 0;
    }
  }
  if (listener !== null && isOn(Option.Reverb)) hearing.room = roomAround(listener);
}
