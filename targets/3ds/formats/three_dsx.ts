// The homebrew launcher's package: a relocatable program, an SMDH and a bare RomFS. It holds no hashes.
import { array, constant, layout, LayoutError, magic, padding, u16, u32 } from "../../../pipeline/layout.ts";
import { segmentsOf } from "./executable.ts";
import type { Relocatable } from "./relocation.ts";
import { join, read, readRecord, slice, type Source } from "./source.ts";

const Header = layout("3DSX header", "little-endian", {
  magic: magic("3DSX"),
  headerSize: u16,
  tableHeaderSize: constant(u16, 8),
  versionAndFlags: padding(8),
  /** Text, rodata, and data with its bss. */
  sizes: array(u32, 3),
  bssSize: u32,
});
const Attachments = layout("3DSX header", "little-endian", { smdhOffset: u32, smdhSize: u32, romfsOffset: u32 });
const RunCounts = layout("3DSX relocation header", "little-endian", { counts: array(u32, 6) });
const RUN_SIZE: number = 4;

export interface ThreeDsx {
  /** Give this to `relocate` to load it. */
  program: Relocatable;
  smdh?: Uint8Array;
  /** The file system, for `readRomfs`. It runs to the end of the file. */
  romfs?: Source;
}

export function writeThreeDsx({ program: { executable, tables }, smdh = new Uint8Array(), romfs }: ThreeDsx): Source {
  const { text, rodata, data, bssSize } = executable;
  const headerSize = Header.size + Attachments.size;
  const body = join([
    RunCounts.write({ counts: tables.map((runs) => runs.byteLength / RUN_SIZE) }),
    ...segmentsOf(executable),
    ...tables.map((runs) => new Uint8Array(runs.buffer, runs.byteOffset, runs.byteLength)),
  ]);
  const smdhOffset = headerSize + body.size;
  return join([
    Header.write({ magic: "3DSX", headerSize, sizes: [text.length, rodata.length, data.length + bssSize], bssSize }),
    Attachments.write({ smdhOffset, smdhSize: smdh.length, romfsOffset: romfs ? smdhOffset + smdh.length : 0 }),
    body,
    smdh,
    ...romfs ? [romfs] : [],
  ]);
}

export function readThreeDsx(source: Source): ThreeDsx {
  const { headerSize, sizes, bssSize } = readRecord(source, Header, "3DSX header");
  let at = headerSize;
  const next = (name: string, size: number): Uint8Array => read(source, name, (at += size) - size, size);

  if (bssSize > sizes[2]) throw new LayoutError(`its bss of ${bssSize} bytes exceeds its data of ${sizes[2]}`);
  const { counts } = RunCounts.read(next("relocation header", RunCounts.size));
  const [text, rodata, data] = [next("text", sizes[0]), next("rodata", sizes[1]), next("data", sizes[2] - bssSize)];
  const tables = counts.map((count) => new Uint16Array(next("relocation table", count * RUN_SIZE).buffer));
  const program = { executable: { base: 0, text, rodata, data, bssSize }, tables };
  if (headerSize <= Header.size) return { program };

  const { smdhOffset, smdhSize, romfsOffset } = readRecord(source, Attachments, "3DSX header", Header.size);
  return {
    program,
    smdh: smdhSize ? read(source, "SMDH", smdhOffset, smdhSize) : undefined,
    romfs: romfsOffset ? slice(source, "RomFS", romfsOffset) : undefined,
  };
}
