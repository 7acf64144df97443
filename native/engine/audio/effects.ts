// What the game asks to be heard, and which of that gets a channel. Nothing here changes the simulation.
import type { Fixed } from "../core/fixed.ts";
import { TICS_PER_SECOND } from "../play/level.ts";
import type { Player } from "../play/player.ts";
import type { Sector } from "../play/sector.ts";
import { Life, type Thing, thingSlots } from "../play/thing.ts";
import { Sound, SOUND_COUNT } from "../rules/sounds.ts";
import { Channel, CHANNEL_COUNT, channels, NOT_YET_KNOWN, Source } from "./channels.ts";
import { earHeight, hearing, listenTo } from "./hearing.ts";
import { RANKS } from "./priorities.ts";
import { effectMilliseconds, hasModule } from "./psx/module.ts";
import { soundLump } from "./sound_lumps.ts";

/** A channel outlasts its sound a little, so that a mixer that runs after several tics still finds it. */
const SPARE_TICS = 2;

/** A sound is tried out here, and changes places with a channel if it wins one. */
let candidate: Channel = new Channel();

/** With no origin, the sound is at the listener's ear. */
export function playSound(sound: Sound, origin: Thing | null): void {
  candidate.source = origin === null ? Source.Ear : Source.Thing;
  candidate.sourceNumber = origin === null ? 0 : origin.slot;
  if (origin !== null) follow(candidate, origin);
  else place(candidate, 0, 0, 0);
  candidate.dry = origin !== null && origin.sector.dry;
  start(sound);
}

export function playSectorSound(sound: Sound, sector: Sector): void {
  candidate.source = Source.Sector;
  candidate.sourceNumber = sector.index;
  place(candidate, (sector.left + sector.right) << 15, (sector.bottom + sector.top) << 15, sector.floor);
  candidate.dry = sector.dry;
  start(sound);
}

/** Heard only by that player, and only if they play on this machine. */
export function playPrivateSound(sound: Sound, player: Player): void {
  if (player === hearing.first || player === hearing.second) playSound(sound, null);
}

export function stopSound(origin: Thing): void {
  for (const channel of channels) if (channel.isFrom(Source.Thing, origin.slot)) channel.cut();
}

export function stopAllSounds(): void {
  for (const channel of channels) channel.cut();
}

/** Moves sounds with their things, and frees the channels of those that have ended or gone out of earshot. */
export function tickEffects(): void {
  for (const channel of channels) {
    if (channel.sound === Sound.None) continue;
    if (channel.source === Source.Thing && channel.sourceNumber < thingSlots.length) {
      follow(channel, thingSlots[channel.sourceNumber]);
    }
    // On the PlayStation a sound stays as it began.
    if (!hasModule()) listenTo(channel);
    if (channel.loudness === 0) channel.cut();
    else if (channel.ticsLeft === 0) channel.sound = Sound.None;
    else channel.ticsLeft--;
  }
}

export function resetEffects(): void {
  candidate = new Channel();
  for (let index = 0; index < channels.length; index++) channels[index] = new Channel();
}

function place(channel: Channel, x: Fixed, y: Fixed, z: Fixed): void {
  channel.x = x;
  channel.y = y;
  channel.z = z;
}

function follow(channel: Channel, thing: Thing): void {
  place(channel, thing.x, thing.y, earHeight(thing));
  if (thing.life !== Life.Active) channel.source = Source.Gone;
}

function start(sound: Sound): void {
  // A DeHackEd patch can name any number.
  if (sound <= Sound.None || sound >= SOUND_COUNT) return;
  listenTo(candidate);
  if (candidate.loudness === 0) return;
  if (hasModule()) {
    // No game runs more tics a second than the PC's, so the channel never ends before its sound.
    const length = effectMilliseconds(sound);
    if (length > 0) occupy(nearestToEnd(), sound, (length * TICS_PER_SECOND / 1000) | 0);
    return;
  }
  const index = channelFor(sound);
  if (index < 0) return;
  const lump = soundLump(sound);
  if (lump.length > 0) occupy(index, sound, lump.tics());
  else if (channels[index].isFrom(candidate.source, candidate.sourceNumber)) channels[index].cut();
}

function occupy(index: number, sound: Sound, tics: number): void {
  const displaced = channels[index];
  candidate.sound = sound;
  candidate.serial = (displaced.serial + 1) | 0;
  candidate.ticsLeft = tics + SPARE_TICS;
  candidate.muffling = NOT_YET_KNOWN;
  channels[index] = candidate;
  candidate = displaced;
}

/** On the PlayStation a source's sounds overlap, and all have one rank, so a new one always gets a channel. */
function nearestToEnd(): number {
  let best = 0;
  for (let index = 0; index < channels.length; index++) {
    if (channels[index].sound === Sound.None) return index;
    if (channels[index].ticsLeft < channels[best].ticsLeft) best = index;
  }
  return best;
}

/** The source's own channel, else a free one, else that of the least important sound unless this is less so. Or -1. */
function channelFor(sound: Sound): number {
  let best = -1;
  let lowest = importance(sound, candidate.loudness) + 1;
  for (let index = 0; index < CHANNEL_COUNT; index++) {
    const channel = channels[index];
    if (channel.isFrom(candidate.source, candidate.sourceNumber)) return index;
    const worth = channel.sound === Sound.None ? 0 : importance(channel.sound, channel.loudness);
    if (worth < lowest) {
      best = index;
      lowest = worth;
    }
  }
  return best;
}

/** By rank, and within a rank by loudness. */
function importance(sound: Sound, loudness: number): number {
  return (256 - RANKS[sound]) << 16 | loudness;
}
