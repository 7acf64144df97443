// MAME's CHD. The track list is plain text in the file. chdman unpacks the sectors, and is asked for ranges rather
// than the whole disc, so that recognising a game or cutting a jingle takes a fraction of a second.
import { BuildError } from "../../pipeline/errors.ts";
import { layout, LayoutError, magic, padding, text, u32, u64 } from "../../pipeline/layout.ts";
import { run } from "../../pipeline/process.ts";
import { requireTool } from "../../pipeline/tools.ts";
import { type ByteSource, fileSource, readRange, Resources, spooled } from "../byte_source.ts";
import { CHDMAN } from "../tools.ts";
import { MODES, type Sheet, type TrackMode, wholeFile } from "./sheet.ts";

const Header = layout("CHD header", "big-endian", {
  signature: magic("MComprHD"),
  length: padding(4),
  version: u32,
  compressors: padding(16),
  unpackedSize: padding(8),
  mapOffset: padding(8),
  metadataOffset: u64,
});
const Metadata = layout("CHD metadata", "big-endian", { tag: text(4), flagsAndLength: padding(4), next: u64 });

/** Every sector has this much room, for subchannel data too. */
const FRAME_BYTES = 2448;
/** Each track is padded to a multiple of this many frames. */
const FRAME_ALIGNMENT = 4;
/** Each run of chdman unpacks four times as much as the one before. */
const FIRST_WINDOW_FRAMES = 256;
const MAX_METADATA = 256;
const MAX_METADATA_BYTES = 256;
const REMAKE = "Copy it again, or make it again from cue and bin with a current chdman createcd.";

const TYPES: Record<string, TrackMode | undefined> = {
  MODE1: "MODE1/2048",
  MODE1_RAW: "MODE1/2352",
  MODE2: "MODE2/2336",
  MODE2_FORM_MIX: "MODE2/2336",
  MODE2_FORM1: "MODE2/2048",
  MODE2_RAW: "MODE2/2352",
  AUDIO: "AUDIO",
};

/** Each track counts as one file of the sheet. `sources` has their sectors, audio big-endian as the sheet says. */
export interface Chd {
  sheet: Sheet;
  sources: ByteSource[];
}

/** `path` is read; `name` and `shown` name it in the track table and in messages. */
export async function openChd(
  { path, name, shown }: { path: string; name: string; shown: string },
  resources: Resources,
  signal?: AbortSignal,
): Promise<Chd> {
  async function* unpack(firstFrame: number, frames: number, sectorBytes: number): AsyncGenerator<Uint8Array> {
    const chdman = requireTool({ ...CHDMAN, purpose: `read ${shown}` });
    const output = resources.temporaryPath();
    for (let done = 0, window = FIRST_WINDOW_FRAMES; done < frames; window *= 4) {
      const count = Math.min(window, frames - done);
      const range = ["-isb", String((firstFrame + done) * FRAME_BYTES), "-ib", String(count * FRAME_BYTES)];
      await run(chdman, ["extractraw", "-i", path, "-o", output, "-f", ...range], {
        signal,
        blame: { file: shown, fix: `The CHD looks damaged. ${REMAKE}` },
      });
      yield* sectorsIn(output, sectorBytes);
      done += count;
    }
  }

  const chd: Chd = { sheet: [], sources: [] };
  try {
    let firstFrame = 0;
    for (const line of await trackLines(fileSource(path, resources))) {
      const field = (key: string): string => new RegExp(`\\b${key}:(\\w+)`).exec(line)?.[1] ?? "0";
      const [number, frames, pregap, postgap] = ["TRACK", "FRAMES", "PREGAP", "POSTGAP"].map(field).map(Number);
      const mode = TYPES[field("TYPE")];
      if (typeof mode !== "string" || number !== chd.sheet.length + 1 || !(frames + pregap + postgap > 0)) {
        throw new LayoutError(`"${line}" is not a track that can be read`);
      }
      const storedPregap = field("PGTYPE").startsWith("V") ? pregap : 0;
      const file = wholeFile(name, { number, mode, unstoredPregap: pregap - storedPregap, postgap }, storedPregap);
      chd.sheet.push(mode === "AUDIO" ? { ...file, type: "MOTOROLA" } : file);
      const { sectorBytes } = MODES[mode];
      chd.sources.push(spooled(frames * sectorBytes, unpack(firstFrame, frames, sectorBytes), resources));
      firstFrame += Math.ceil(frames / FRAME_ALIGNMENT) * FRAME_ALIGNMENT;
    }
    return chd;
  } catch (error) {
    if (!(error instanceof LayoutError)) throw error;
    throw new BuildError({ file: shown, cause: `it is damaged, or not a CHD of a CD (${error.message})`, fix: REMAKE });
  }
}

/** The sectors in a file of frames, a few at a time in one buffer. */
async function* sectorsIn(path: string, sectorBytes: number): AsyncGenerator<Uint8Array> {
  await using resources = new Resources();
  const frames = fileSource(path, resources);
  const buffer = new Uint8Array(FIRST_WINDOW_FRAMES * FRAME_BYTES);
  for (let offset = 0; offset < frames.size; offset += buffer.length) {
    const bytes = buffer.subarray(0, frames.size - offset);
    await frames.read(offset, bytes);
    const count = bytes.length / FRAME_BYTES;
    for (let i = 1; i < count; i++) bytes.copyWithin(i * sectorBytes, i * FRAME_BYTES, i * FRAME_BYTES + sectorBytes);
    yield bytes.subarray(0, count * sectorBytes);
  }
}

async function trackLines(file: ByteSource): Promise<string[]> {
  const upTo = (length: number, offset: number): Promise<Uint8Array> =>
    offset < file.size
      ? readRange(file, offset, Math.min(length, file.size - offset))
      : Promise.resolve(new Uint8Array());

  const header = Header.read(await upTo(Header.size, 0));
  if (header.version !== 5) throw new LayoutError(`it is version ${header.version}, which chdman copy turns into 5`);
  const lines: string[] = [];
  for (let offset = Number(header.metadataOffset), seen = 0; offset !== 0 && seen < MAX_METADATA; seen++) {
    const bytes = await upTo(Metadata.size + MAX_METADATA_BYTES, offset);
    const { tag, next } = Metadata.read(bytes);
    if (tag === "CHT2" || tag === "CHTR") {
      lines.push(new TextDecoder().decode(bytes.subarray(Metadata.size)).split("\0")[0]);
    }
    offset = Number(next);
  }
  if (lines.length === 0) throw new LayoutError("it lists no tracks");
  return lines;
}
