// How each kind of room answers, in the terms of OpenAL's EFX reverb, and what that makes of the network's gains.
import { Room } from "../space/room.ts";
import { FULL_GAIN } from "./block.ts";

export interface Acoustics {
  /** Seconds in which the tail falls by 60 dB. */
  decayTime: number;
  /** The same for the treble, as a share of that. */
  decayHfRatio: number;
  /** Of the first reflections together, and of the whole tail, against the sound that is sent in. */
  reflectionsGain: number;
  lateReverbGain: number;
  /** Seconds from the sound to its first reflection, and from that to the tail's feed. */
  reflectionsDelay: number;
  lateReverbDelay: number;
}

const acoustics = (
  ...[decayTime, decayHfRatio, reflectionsGain, reflectionsDelay, lateReverbGain, lateReverbDelay]: number[]
): Acoustics => (
  { decayTime, decayHfRatio, reflectionsGain, reflectionsDelay, lateReverbGain, lateReverbDelay }
);

/** Delays may add up to 80 ms, the spread of the reflections included. */
export const ACOUSTICS: Record<Exclude<Room, Room.Count>, Acoustics> = {
  [Room.Dry]: acoustics(0.3, 1, 0, 0, 0, 0),
  [Room.Closet]: acoustics(0.4, 0.8, 0.4, 0.002, 0.25, 0.003),
  [Room.Corridor]: acoustics(1.2, 0.6, 0.35, 0.006, 0.35, 0.01),
  [Room.Chamber]: acoustics(1.5, 0.65, 0.3, 0.012, 0.35, 0.015),
  [Room.Hall]: acoustics(2.6, 0.55, 0.25, 0.02, 0.4, 0.025),
  [Room.Hangar]: acoustics(4.5, 0.35, 0.2, 0.03, 0.45, 0.03),
  [Room.Cave]: acoustics(3, 1, 0.4, 0.015, 0.45, 0.022),
  [Room.Outdoors]: acoustics(1.4, 0.4, 0.12, 0.05, 0.1, 0.02),
};

/** The run time counts delays in these parts of a second. */
export const MOMENTS: number = 10000;
/** No two have a common factor, so their echoes seldom coincide. */
export const LINE_DELAYS: Uint16Array = Uint16Array.of(233, 283, 337, 379, 431, 487, 547, 613);
/** After the first. They go to the left and the right in turn. */
export const REFLECTION_DELAYS: Uint16Array = Uint16Array.of(0, 23, 79, 113, 181, 227);

export interface Preset {
  decayTime: number;
  reflectionsDelay: number;
  reflectionGain: number;
  feedDelay: number;
  feedGain: number;
  /** As 16.16, what is left after one pass through each line. */
  bassGains: Int32Array;
  trebleGains: Int32Array;
}

function preset(room: Acoustics): Preset {
  const gains = (seconds: number): Int32Array =>
    Int32Array.from(LINE_DELAYS, (delay) => 65536 * 10 ** (-3 * delay / MOMENTS / seconds));
  const bassGains = gains(room.decayTime);
  // Each speaker has half of the lines, and each line's energy is a geometric series.
  const kept = bassGains.reduce((sum, gain) => sum + (gain / 65536) ** 2, 0) / bassGains.length;
  const tailEnergy = LINE_DELAYS.length / 2 * kept / (1 - kept);
  return {
    decayTime: Math.round(room.decayTime * MOMENTS),
    reflectionsDelay: Math.round(room.reflectionsDelay * MOMENTS),
    reflectionGain: Math.round(FULL_GAIN * room.reflectionsGain / Math.sqrt(REFLECTION_DELAYS.length / 2)),
    feedDelay: Math.round((room.reflectionsDelay + room.lateReverbDelay) * MOMENTS),
    feedGain: Math.round(8 * FULL_GAIN * room.lateReverbGain / Math.sqrt(tailEnergy)),
    bassGains,
    trebleGains: gains(room.decayTime * room.decayHfRatio),
  };
}

/** By Room. A feed's gain is eight times too great, to keep precision. */
export const PRESETS: readonly Preset[] = Object.values(ACOUSTICS).map(preset);
