// Reads the sound module of a PlayStation disc (.WMD) and its banks of samples (.LCD). Damage is a LayoutError.
import { Cue } from "../../native/engine/audio/psx/format.ts";
import { type Fields, i16, layout, LayoutError, magic, padding, u16, u32, u8 } from "../../pipeline/layout.ts";

// deno-fmt-ignore
export const ModuleHeader = layout("module header", "little-endian", {
  kind: magic("SPSX"), version: u32, sequences: u16, groups: u8, limits: padding(5), flagsAndDriver: padding(8),
  patches: u16, patchSize: u16, voices: u16, voiceSize: u16, samples: u16, sampleSize: u16, drums: u16, drumSize: u16,
  extraSize: u32,
});
export const Patch = layout("patch", "little-endian", { count: u16, first: u16 });
// deno-fmt-ignore
export const PatchVoice = layout("patch voice", "little-endian", {
  unused: padding(2), volume: u8, pan: u8, root: u8, fine: u8, lowest: u8, highest: u8, bendDown: u8, bendUp: u8,
  sample: u16, shape: u32,
});
export const Sample = layout("sample", "little-endian", { offset: padding(4), size: u32, address: padding(4) });
export const SequenceHeader = layout("sequence", "little-endian", { tracks: u16, unused: padding(2) });
// deno-fmt-ignore
export const TrackHeader = layout("track", "little-endian", {
  driver: padding(2), priority: u8, lock: padding(1), kind: u8, reverb: u8, patch: u16, bend: i16, volume: u8, pan: u8,
  stackAndMute: padding(2), division: u16, tempo: u16, labels: u16, size: u32,
});
const Label = layout("label", "little-endian", { offset: u32 });
const Half = layout("bank header", "little-endian", { value: u16 });

export const BANK_HEADER_SIZE: number = 2048;
const LONGEST_WAIT = (1 << 23) - 1;
const DRUM_TRACK = 2;

/** A jump's operand is the number of an event in its track. */
export interface Event {
  cue: Cue;
  operand: number;
}

export interface Track extends Fields<typeof TrackHeader> {
  events: Event[];
  /** What it asks for that is not played. It ends there. */
  unplayed?: string;
}

export interface Module {
  patches: Fields<typeof PatchVoice>[][];
  sampleSizes: number[];
  sequences: Track[][];
}

/** By opcode: how many bytes follow it, and what it becomes. Those with no cue do nothing on the PlayStation either. */
// deno-fmt-ignore
const COMMANDS: Record<number, [number, Cue?]> = {
  7: [2, Cue.Patch], 8: [1], 9: [2, Cue.Bend], 10: [1], 11: [1], 12: [1, Cue.Volume], 13: [1, Cue.Pan], 14: [1],
  15: [1], 16: [1], 17: [2, Cue.Press], 18: [1, Cue.Release], 19: [3], 22: [1], 23: [1], 24: [2],
  25: [2, Cue.TempoOfAll], 29: [0, Cue.EndOfAll], 30: [2, Cue.Tempo], 32: [2, Cue.Jump], 34: [0, Cue.End], 35: [0],
};
/** Calls, conditional jumps and jumps of all tracks at once. Final Doom's module has none. */
const UNPLAYED_COMMANDS = [20, 21, 26, 27, 28, 31, 33];

export function readModule(bytes: Uint8Array): Module {
  let at = 0;
  const take = <T>(record: { size: number; read(bytes: Uint8Array, at: number): T }): T =>
    record.read(bytes, (at += record.size) - record.size);
  const list = <T>(length: number, read: (index: number) => T): T[] => Array.from({ length }, (_, i) => read(i));

  const header = take(ModuleHeader);
  const found = [header.version, header.groups, header.patchSize, header.voiceSize, header.sampleSize].join(", ");
  const expected = [1, 1, Patch.size, PatchVoice.size, Sample.size].join(", ");
  if (found !== expected) throw new LayoutError(`its version, groups and record sizes are ${found}, not ${expected}`);
  const ranges = list(header.patches, () => take(Patch));
  const voices = list(header.voices, () => take(PatchVoice));
  const sampleSizes = list(header.samples, () => take(Sample).size);
  at += header.drums * header.drumSize + header.extraSize;

  const stray = voices.find(({ sample }) => sample >= sampleSizes.length);
  if (stray) throw new LayoutError(`a voice plays sample ${stray.sample}, but there are ${sampleSizes.length}`);
  const patches = ranges.map(({ first, count }, patch) => {
    if (first + count <= voices.length && count < 256) return voices.slice(first, first + count);
    throw new LayoutError(`patch ${patch} takes ${count} voices from ${first}, but there are ${voices.length}`);
  });
  const sequences = list(header.sequences, (sequence) =>
    list(take(SequenceHeader).tracks, () => {
      const track = take(TrackHeader);
      const labels = list(track.labels, () => take(Label).offset);
      const stream = bytes.subarray(at, at += track.size);
      if (at > bytes.length) throw new LayoutError(`sequence ${sequence} ends at byte ${at} of ${bytes.length}`);
      if (track.kind === DRUM_TRACK) {
        return { ...track, events: [{ cue: Cue.End, operand: 0 }], unplayed: "a drum map" };
      }
      return { ...track, ...followStream(stream, labels, sequence) };
    }));
  return { patches, sampleSizes, sequences };
}

/** The events in the order that they are played, up to the track's end or its jump back. */
function followStream(stream: Uint8Array, labels: number[], sequence: number): Pick<Track, "events" | "unplayed"> {
  const events: Event[] = [];
  /** The first event of each command that has been passed, by its offset. */
  const passed = new Map<number, number>();
  let at = 0;
  const next = (): number => {
    if (at >= stream.length) throw new LayoutError(`sequence ${sequence} runs past its ${stream.length} bytes`);
    return stream[at++];
  };
  const readDelay = (): void => {
    let delay = 0;
    for (let byte = 0x80; byte >= 0x80;) delay = Math.min(delay * 128 + ((byte = next()) & 0x7f), LONGEST_WAIT);
    if (delay > 0) events.push({ cue: Cue.Wait, operand: delay });
  };

  for (readDelay(); !passed.has(at);) {
    passed.set(at, events.length);
    const opcode = next();
    if (UNPLAYED_COMMANDS.includes(opcode)) {
      return { events: [...events, { cue: Cue.End, operand: 0 }], unplayed: `command ${opcode}` };
    }
    if (!COMMANDS[opcode]) throw new LayoutError(`sequence ${sequence} has ${opcode}, which is no command`);
    const [size, cue] = COMMANDS[opcode];
    let operand = 0;
    for (let i = 0; i < size; i++) operand |= next() << 8 * i;
    if (cue !== undefined && cue !== Cue.Jump) events.push({ cue, operand });
    if (cue === Cue.End || cue === Cue.EndOfAll) return { events };
    // A label lies past its command's delay. The game passes over a jump to one that does not exist.
    if (cue === Cue.Jump && operand < labels.length) at = labels[operand];
    else readDelay();
  }
  return { events: [...events, { cue: Cue.Jump, operand: passed.get(at)! }] };
}

/** A bank's samples by number. Only the module knows their sizes. */
export function readBank(bytes: Uint8Array, sampleSizes: number[]): Map<number, Uint8Array> {
  const count = Half.read(bytes).value;
  if (count >= BANK_HEADER_SIZE / Half.size) throw new LayoutError(`its header cannot list ${count} samples`);
  let end = BANK_HEADER_SIZE;
  return new Map(Array.from({ length: count }, (_, index) => {
    const sample = Half.read(bytes, (1 + index) * Half.size).value;
    if (sample >= sampleSizes.length) {
      throw new LayoutError(`it holds sample ${sample}, but the module has ${sampleSizes.length}`);
    }
    const adpcm = bytes.subarray(end, end += sampleSizes[sample]);
    if (end > bytes.length) throw new LayoutError(`sample ${sample} ends at byte ${end} of ${bytes.length}`);
    return [sample, adpcm];
  }));
}
