// The banner's sound. HOME Menu plays only stereo of at most three seconds, so that is all that is written.
import { array, constant, layout, LayoutError, magic, nested, padding, u32, u8 } from "../../../pipeline/layout.ts";
import { MAX_SOUND_SECONDS } from "./limits.ts";
import { joinBytes } from "./source.ts";

const Block = layout("BCWAV block", "little-endian", { type: u32, offset: u32, size: u32 });
const Header = layout("BCWAV header", "little-endian", {
  magic: magic("CWAV"),
  byteOrderAndHeaderSize: constant(u32, 0x0040feff),
  version: constant(u32, 0x02010000),
  fileSize: u32,
  blockCount: constant(u32, 2),
  info: nested(Block),
  data: nested(Block),
  alignment: padding(0x14),
});
const Info = layout("BCWAV information", "little-endian", {
  magic: magic("INFO"),
  size: u32,
  encoding: u8,
  loops: padding(3),
  rate: u32,
  loopStart: padding(4),
  frames: u32,
  reserved: padding(4),
  channels: u32,
});
const Channel = layout("BCWAV channel", "little-endian", {
  type: constant(u32, 0x1f00),
  offset: u32,
  noAdpcm: constant(array(u32, 3), [0, 0xffffffff]),
});
const Channels = layout("BCWAV channels", "little-endian", {
  references: constant(array(u32, 4), [0x7100, 0x14, 0x7100, 0x28]),
  channels: array(nested(Channel), 2),
  alignment: padding(8),
});
const Data = layout("BCWAV data", "little-endian", { magic: magic("DATA"), size: u32, alignment: padding(0x18) });
const PCM16: number = 1;

export interface Sound {
  rate: number;
  /** Left and right in turn. */
  samples: Int16Array;
}

export interface SoundFormat {
  rate: number;
  frames: number;
  channels: number;
}

export function writeBcwav({ rate, samples }: Sound): Uint8Array {
  const frames = samples.length >> 1;
  if (frames === 0 || frames > rate * MAX_SOUND_SECONDS) {
    throw new LayoutError(`its sound lasts ${frames / rate} s, and HOME Menu plays up to ${MAX_SOUND_SECONDS}`);
  }
  const planar = new Int16Array(frames * 2).map((_, at) => samples[at % frames * 2 + Number(at >= frames)]);
  const info = { type: 0x7000, offset: Header.size, size: Info.size + Channels.size };
  const data = { type: 0x7001, offset: info.offset + info.size, size: Data.size + planar.byteLength };
  // A channel's offset counts from the end of the data block's size field.
  const left = Data.size - Data.offsets.alignment;
  return joinBytes([
    Header.write({ magic: "CWAV", fileSize: data.offset + data.size, info, data }),
    Info.write({ magic: "INFO", size: info.size, encoding: PCM16, rate, frames, channels: 2 }),
    Channels.write({ channels: [{ offset: left }, { offset: left + frames * 2 }] }),
    Data.write({ magic: "DATA", size: data.size }),
    new Uint8Array(planar.buffer),
  ]);
}

export function readSoundFormat(bcwav: Uint8Array): SoundFormat {
  const { fileSize, info } = Header.read(bcwav);
  if (fileSize > bcwav.length) {
    throw new LayoutError(`its sound takes ${fileSize} bytes, but ${bcwav.length} are there`);
  }
  const { rate, frames, channels } = Info.read(bcwav, info.offset);
  return { rate, frames, channels };
}
