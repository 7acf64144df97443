// NCCH, the title inside a CIA: header, extended header, access descriptor, boot logo, ExeFS and RomFS.
import {
  alignUp,
  bytes,
  constant,
  converted,
  type Field,
  layout,
  LayoutError,
  magic,
  nested,
  padding,
  text,
  u16,
  u32,
  u64,
  u8,
} from "../../../pipeline/layout.ts";
import { type Executable, PAGE } from "./executable.ts";
import { type ExefsFile, readExefs, UNIT, writeExefs } from "./exefs.ts";
import { type Exheader, EXHEADER_SIZE, readExheader, writeDescriptor, writeExheader } from "./exheader.ts";
import { checkHashLevels, type HashTree, type Ivfc, readIvfc } from "./ivfc.ts";
import { expandCode } from "./lz.ts";
import { sign } from "./signature.ts";
import { type Check, checkHash, join, read, readRecord, sha256, slice, type Source, sourceOf } from "./source.ts";

/** Bytes, stored as a count of units. */
const units: Field<number> = converted(u32, (count) => count * UNIT, (size) => size / UNIT);

const Region = layout("NCCH region", "little-endian", { offset: units, size: units, hashedSize: units, _: padding(4) });

/** It follows its own signature. */
const Header = layout("NCCH header", "little-endian", {
  magic: magic("NCCH"),
  size: units,
  partitionId: u64,
  companyCode: text(2),
  version: constant(u16, 2),
  seedCheck: padding(4),
  titleId: u64,
  reserved1: padding(0x10),
  logoHash: bytes(32),
  productCode: text(16),
  exheaderHash: bytes(32),
  exheaderSize: u32,
  reserved2: padding(8),
  platform: constant(u8, 1),
  form: u8,
  unitSize: padding(1),
  flags: u8,
  plainRegion: padding(8),
  logoOffset: units,
  logoSize: units,
  exefs: nested(Region),
  romfs: nested(Region),
  exefsHash: bytes(32),
  romfsHash: bytes(32),
});
const SIGNATURE_SIZE: number = 0x100;
const [FORM_DATA, FORM_CODE]: number[] = [1, 2];
const [FIXED_KEY, NOT_ENCRYPTED]: number[] = [1, 4];
const EXHEADER_OFFSET: number = SIGNATURE_SIZE + Header.size;
const LOGO_OFFSET: number = EXHEADER_OFFSET + 2 * EXHEADER_SIZE;

export interface NcchParts {
  productCode: string;
  companyCode: string;
  exheader: Exheader;
  /** The paged image, compressed if the extended header says so. */
  code: Uint8Array;
  banner: Uint8Array;
  smdh: Uint8Array;
  logo: Uint8Array;
  romfs: Ivfc;
}

export function writeNcch(parts: NcchParts): Source {
  const { productCode, companyCode, exheader: fields, code, banner, smdh, logo, romfs } = parts;
  const exheader = writeExheader(fields);
  const exefs = writeExefs({ ".code": code, banner, icon: smdh });
  const exefsOffset = LOGO_OFFSET + logo.length;
  const romfsRegion = {
    offset: alignUp(exefsOffset + exefs.length, PAGE),
    size: romfs.image.size,
    hashedSize: alignUp(romfs.rootSize, UNIT),
  };

  const header = Header.write({
    magic: "NCCH",
    size: romfsRegion.offset + romfsRegion.size,
    partitionId: fields.titleId,
    titleId: fields.titleId,
    companyCode,
    productCode,
    form: FORM_CODE | FORM_DATA,
    flags: FIXED_KEY | NOT_ENCRYPTED,
    exheaderSize: exheader.length,
    exheaderHash: sha256(exheader),
    logoOffset: LOGO_OFFSET,
    logoSize: logo.length,
    logoHash: sha256(logo),
    exefs: { offset: exefsOffset, size: exefs.length, hashedSize: UNIT },
    exefsHash: sha256(exefs.subarray(0, UNIT)),
    romfs: romfsRegion,
    romfsHash: sha256(slice(romfs.image, "RomFS", 0, romfsRegion.hashedSize)),
  });
  const program = join([sign(header), header, exheader, writeDescriptor(fields), logo, exefs]);
  return join([program, romfs.image], PAGE);
}

export interface Ncch {
  titleId: bigint;
  productCode: string;
  companyCode: string;
  exheader: Exheader;
  exefs: Map<string, ExefsFile>;
  logo?: Uint8Array;
  hashTree?: HashTree;
  /** Every hash but those of the RomFS's pages. */
  checkHeaders(): Check[];
}

export function readNcch(source: Source): Ncch {
  const header = readRecord(source, Header, "NCCH header", SIGNATURE_SIZE);
  if (!(header.flags & NOT_ENCRYPTED)) throw new LayoutError("its title is encrypted");
  if (!(header.form & FORM_CODE)) throw new LayoutError("its title holds no program");
  const exheader = read(source, "extended header", EXHEADER_OFFSET, EXHEADER_SIZE);
  const exefsRegion = slice(source, "ExeFS", header.exefs.offset, header.exefs.size);
  const exefs = readExefs(exefsRegion);
  const logo = header.logoSize ? read(source, "logo", header.logoOffset, header.logoSize) : undefined;
  const romfsRegion = slice(source, "RomFS", header.romfs.offset, header.romfs.size);
  const hashTree = romfsRegion.size ? readIvfc(romfsRegion) : undefined;
  return {
    titleId: header.titleId,
    productCode: header.productCode,
    companyCode: header.companyCode,
    exheader: readExheader(exheader),
    exefs,
    logo: logo ?? exefs.get("logo")?.contents,
    hashTree,
    checkHeaders: () => [
      checkHash("extended header", exheader, header.exheaderHash),
      ...logo ? [checkHash("logo", logo, header.logoHash)] : [],
      checkHash("ExeFS header", slice(exefsRegion, "ExeFS header", 0, header.exefs.hashedSize), header.exefsHash),
      ...[...exefs].map(([name, { contents, hash }]) => checkHash(`ExeFS ${name}`, contents, hash)),
      ...hashTree
        ? [
          checkHash("RomFS header", slice(romfsRegion, "IVFC header", 0, header.romfs.hashedSize), header.romfsHash),
          ...checkHashLevels(hashTree),
        ]
        : [],
    ],
  };
}

/** The title's program, as the system loads it. */
export function executableOf({ exheader: { segments, bssSize, compressed }, exefs }: Ncch): Executable {
  const stored = exefs.get(".code")?.contents;
  if (!stored) throw new LayoutError("its ExeFS has no .code");
  const image = sourceOf(compressed ? expandCode(stored) : stored);
  const base = segments[0].address;
  const [text, rodata, data] = segments.map(({ address, size }) => read(image, "code", address - base, size));
  return { base, text, rodata, data, bssSize };
}
