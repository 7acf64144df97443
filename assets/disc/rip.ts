// Opens a rip, in any of its forms, as the disc that it was made from.
import { Buffer } from "node:buffer";
import { BuildError } from "../../pipeline/errors.ts";
import { type ByteSource, fileSource, readRange, Resources } from "../byte_source.ts";
import { toStereo } from "../sound/ffmpeg.ts";
import { formatOf } from "./formats.ts";
import { isAudio, locate, type Located, NotARip } from "./locate.ts";
import type { SheetFile } from "./sheet.ts";
import { layOutTracks, type Track, type TrackFile } from "./tracks.ts";

export const CD_RATE: number = 44100;

export interface Disc extends AsyncDisposable {
  /** The sheet, CHD or image, as messages name it. */
  readonly path: string;
  readonly tracks: Track[];
  /** Every file on disk that is part of the rip. The first is the one to open it by. */
  readonly files: string[];
  /** The programs that reading all of it takes. */
  readonly tools: ("ffmpeg" | "chdman")[];
  /** Tests the checksums that a zip or a CHD has. Reading a part of a track does not. */
  verify(): Promise<void>;
}

export interface OpenOptions {
  /** Leave out the tracks after this one, and save decoding them. */
  lastTrack?: number;
  /** Refuse a music CD, before any of it is decoded. */
  needsData?: boolean;
  /** Where temporary files go. They are deleted when the disc is disposed of. */
  scratch?: string;
  signal?: AbortSignal;
}

export async function openRip(path: string, options: OpenOptions = {}): Promise<Disc> {
  const { lastTrack = Infinity, needsData, scratch, signal } = options;
  const resources = new Resources(scratch);
  try {
    const located = await locate(path, resources, signal);
    const { folder, name, sheet } = located;
    if (needsData && isAudio(sheet[0])) throw new NotARip(folder.pathOf(name), "its first track is not data");
    const opened: TrackFile[] = [];
    for (const [i, file] of sheet.entries()) {
      if (file.marks[0].track.number > lastTrack) break;
      const contents = located.sources?.[i] ?? await openFile(located, file, resources, signal);
      const isSwapped = file.type === "MOTOROLA" && isAudio(file) && !isEncoded(file);
      opened.push({ ...file, path: folder.pathOf(file.name), contents: isSwapped ? byteSwapped(contents) : contents });
    }
    const isChd = formatOf(name) === "chd";
    const tracks = layOutTracks(opened).slice(0, lastTrack);
    if (isChd) tracks.forEach((track) => delete track.start);

    return {
      path: folder.pathOf(name),
      tracks,
      files: [...new Set([name, ...sheet.map((file) => file.name)].map(folder.holderOf))],
      tools: isChd ? ["chdman"] : sheet.some(isEncoded) ? ["ffmpeg"] : [],
      async verify(): Promise<void> {
        for (const { contents } of opened) await readRange(contents, contents.size - 1, 1);
      },
      [Symbol.asyncDispose]: () => resources.disposeAsync(),
    };
  } catch (error) {
    await resources.disposeAsync();
    throw error;
  }
}

/** The audio track `number`. It is an error if the disc has none. */
export function audioTrack(disc: Disc, number: number): Track {
  const track = disc.tracks.at(number - 1);
  if (track?.mode === "AUDIO") return track;
  throw new BuildError({
    file: disc.path,
    cause: track
      ? `track ${number} holds data, not sound`
      : `it has no track ${number}: the last is ${disc.tracks.length}`,
    fix: "Choose one of the disc's audio tracks.",
  });
}

/** Sheets say BINARY for .wav files and WAVE for .bin files, so a known extension counts for more. */
function isEncoded(file: SheetFile): boolean {
  const format = formatOf(file.name);
  return isAudio(file) && (format ? format === "sound" : file.type !== "BINARY" && file.type !== "MOTOROLA");
}

async function openFile(
  { folder }: Located,
  file: SheetFile,
  resources: Resources,
  signal?: AbortSignal,
): Promise<ByteSource> {
  if (!isEncoded(file)) return folder.open(file.name);
  // Only decoding tells the exact length, and the addresses of all later tracks depend on it.
  const output = resources.temporaryPath();
  const shown = folder.pathOf(file.name);
  await toStereo({ file: await folder.extract(file.name) }, { shown, rate: CD_RATE, output, signal });
  return fileSource(output, resources);
}

function byteSwapped(samples: ByteSource): ByteSource {
  return {
    size: samples.size - samples.size % 2,
    async read(offset, into): Promise<void> {
      const [before, after] = [offset % 2, (offset + into.length) % 2];
      const whole = before || after ? new Uint8Array(before + into.length + after) : into;
      await samples.read(offset - before, whole);
      Buffer.from(whole.buffer, whole.byteOffset, whole.length).swap16();
      if (whole !== into) into.set(whole.subarray(before, before + into.length));
    },
  };
}
