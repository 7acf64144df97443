// Reads a linked ARM program. Whatever a 3DS could not load is refused with a LayoutError.
import { alignUp, type Fields, layout, LayoutError, padding, u16, u32, u8 } from "../../../pipeline/layout.ts";
import { type Executable, hex, PAGE } from "./executable.ts";
import { read, sourceOf } from "./source.ts";

const FileHeader = layout("ELF header", "little-endian", {
  signature: u32,
  wordSize: u8,
  byteOrder: u8,
  ident: padding(10),
  type: u16,
  machine: u16,
  version: padding(4),
  entry: u32,
  segmentTable: u32,
  sectionTable: u32,
  flagsAndSizes: padding(8),
  segmentCount: u16,
  sectionSize: padding(2),
  sectionCount: u16,
});

const Segment = layout("ELF segment", "little-endian", {
  type: u32,
  offset: u32,
  address: u32,
  physicalAddress: padding(4),
  fileSize: u32,
  memorySize: u32,
  flags: u32,
  alignment: padding(4),
});

const Section = layout("ELF section", "little-endian", {
  name: padding(4),
  type: u32,
  flags: u32,
  address: u32,
  offset: u32,
  size: u32,
  link: u32,
  target: u32,
  alignmentAndEntrySize: padding(8),
});
type Section = Fields<typeof Section>;

const SymbolRecord = layout("ELF symbol", "little-endian", {
  name: u32,
  value: u32,
  size: u32,
  info: u8,
  _: padding(3),
});
const RelocationRecord = layout("ELF relocation", "little-endian", { address: u32, info: u32 });

const SIGNATURE: number = 0x464c457f;
const [ET_EXEC, EM_ARM, PT_LOAD, SHF_ALLOC, STB_WEAK]: number[] = [2, 40, 1, 2, 2];
const [SHT_SYMTAB, SHT_RELA, SHT_REL]: number[] = [2, 4, 9];
/** The flags of text, rodata and data, in the order in which they must come. */
const SEGMENT_FLAGS: number[] = [5, 4, 6];
/** A 3DSX keeps the top four bits of an address for itself. */
const MAX_IMAGE: number = 0x10000000;

export interface ElfSymbol {
  name: string;
  value: number;
  size: number;
  weak: boolean;
}

export interface ElfRelocation {
  address: number;
  type: number;
  symbol: ElfSymbol;
}

export interface Elf {
  executable: Executable;
  /** Empty if the file was stripped. */
  symbols: ElfSymbol[];
  /** Those that patch loaded sections. Empty unless the file was linked with --emit-relocs. */
  relocations: ElfRelocation[];
}

export function readElf(bytes: Uint8Array): Elf {
  const header = FileHeader.read(bytes);
  if (header.signature !== SIGNATURE) throw new LayoutError("it is not an ELF file");
  if (header.wordSize !== 1 || header.byteOrder !== 1 || header.machine !== EM_ARM) {
    throw new LayoutError("it is not a program for 32-bit little-endian ARM");
  }
  if (header.type !== ET_EXEC) throw new LayoutError("it is an object file or a library, not a linked program");

  const executable = readSegments(bytes, readTable(bytes, Segment, header.segmentTable, header.segmentCount));
  if (header.entry !== executable.base) {
    throw new LayoutError(`its entry point is ${hex(header.entry)}, but its text starts at ${hex(executable.base)}`);
  }
  const sections = readTable(bytes, Section, header.sectionTable, header.sectionCount);
  const symbols = readSymbols(bytes, sections);
  return { executable, symbols, relocations: readRelocations(bytes, sections, symbols) };
}

function readTable<T>(
  bytes: Uint8Array,
  record: { size: number; read(bytes: Uint8Array, at: number): T },
  at: number,
  count: number,
): T[] {
  const rows: T[] = [];
  for (let index = 0; index < count; index++) rows.push(record.read(bytes, at + index * record.size));
  return rows;
}

function readSegments(bytes: Uint8Array, table: Fields<typeof Segment>[]): Executable {
  const loaded = table.filter((segment) => segment.type === PT_LOAD && segment.memorySize > 0);
  if (loaded[0]?.flags !== SEGMENT_FLAGS[0]) throw new LayoutError("its first segment is not read-only code");
  const base = loaded[0].address;
  const contents: Uint8Array[] = SEGMENT_FLAGS.map(() => new Uint8Array());
  let [previous, expected, bssSize] = [-1, alignUp(base, PAGE), 0];
  for (const { flags, address, offset, fileSize, memorySize } of loaded) {
    const name = `segment at ${hex(address)}`;
    const index = SEGMENT_FLAGS.indexOf(flags);
    if (index <= previous) {
      throw new LayoutError(`its ${name} is out of the order text (r-x), rodata (r--), data (rw-)`);
    }
    if (address !== expected) throw new LayoutError(`its ${name} should start on the page at ${hex(expected)}`);
    if (fileSize % 4 || memorySize % 4) throw new LayoutError(`the size of its ${name} is not a multiple of 4`);
    bssSize = memorySize - fileSize;
    if (bssSize < 0 || (bssSize > 0 && index < 2)) throw new LayoutError(`its ${name} has a bss, but is not the data`);
    contents[index] = read(sourceOf(bytes), name, offset, fileSize);
    [previous, expected] = [index, alignUp(address + memorySize, PAGE)];
  }
  if (expected - base >= MAX_IMAGE) {
    throw new LayoutError(`it takes ${expected - base} bytes, and the limit is 256 MiB`);
  }
  const [text, rodata, data] = contents;
  return { base, text, rodata, data, bssSize };
}

function readSymbols(bytes: Uint8Array, sections: Section[]): ElfSymbol[] {
  const table = sections.find((section) => section.type === SHT_SYMTAB);
  const strings = table && sections[table.link];
  if (!strings) return [];
  const names = new TextDecoder("latin1").decode(read(sourceOf(bytes), "symbol names", strings.offset, strings.size));
  return readTable(bytes, SymbolRecord, table.offset, table.size / SymbolRecord.size).map((symbol) => ({
    name: names.slice(symbol.name, names.indexOf("\0", symbol.name)),
    value: symbol.value,
    size: symbol.size,
    weak: symbol.info >> 4 === STB_WEAK,
  }));
}

function readRelocations(bytes: Uint8Array, sections: Section[], symbols: ElfSymbol[]): ElfRelocation[] {
  const relocations: ElfRelocation[] = [];
  for (const section of sections) {
    const target = sections[section.target];
    if (!target || !(target.flags & SHF_ALLOC)) continue;
    if (section.type === SHT_RELA) throw new LayoutError("it has RELA relocations, where ARM programs use REL");
    if (section.type !== SHT_REL) continue;
    const records = readTable(bytes, RelocationRecord, section.offset, section.size / RelocationRecord.size);
    for (const { address, info } of records) {
      // The linker leaves records behind for unwind entries that it has merged away.
      if (address < target.address || address >= target.address + target.size) continue;
      const symbol = symbols[info >>> 8];
      if (!symbol) throw new LayoutError(`its relocation at ${hex(address)} names a symbol that it does not have`);
      relocations.push({ address, type: info & 0xff, symbol });
    }
  }
  return relocations;
}
