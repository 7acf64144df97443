// CIA, the installable package: certificates, a ticket, title metadata (TMD), the NCCH and a preview block.
import { createHash } from "node:crypto";
import { writeAll } from "../../../pipeline/disk.ts";
import {
  alignUp,
  array,
  bytes,
  constant,
  layout,
  LayoutError,
  nested,
  padding,
  size64,
  text,
  u16,
  u32,
  u64,
  u8,
} from "../../../pipeline/layout.ts";
import { CORE_VERSION } from "./exheader.ts";
import { checkPages } from "./ivfc.ts";
import { type Ncch, type NcchParts, readNcch, writeNcch } from "./ncch.ts";
import { MAX_DEPENDENCIES, moduleId } from "./permissions.ts";
import { NO_SIGNATURE } from "./signature.ts";
import {
  type Check,
  checkHash,
  join,
  joinBytes,
  read,
  readRecord,
  sameBytes,
  saveInBackground,
  sha256,
  slice,
  type Source,
} from "./source.ts";

const ALIGNMENT: number = 0x40;
/** More than the header, ticket and TMD take, and less than they take with the smallest NCCH. */
const MAX_HEAD: number = 0x3000;

const Header = layout("CIA header", "little-endian", {
  headerSize: u32,
  typeAndVersion: padding(4),
  certificatesSize: u32,
  ticketSize: u32,
  tmdSize: u32,
  metaSize: u32,
  contentSize: size64,
  contentsPresent: constant(bytes(0x2000), Uint8Array.of(0x80)),
});

const RSA_2048_SHA_256: number = 0x10004;
const Signature = layout("signature", "big-endian", {
  type: u32,
  signature: constant(bytes(0x100), NO_SIGNATURE),
  alignment: padding(0x3c),
});

const Ticket = layout("ticket", "big-endian", {
  signature: nested(Signature),
  issuer: constant(text(0x40), "Root-CA00000003-XS0000000c"),
  publicKey: padding(0x3c),
  format: constant(bytes(3), Uint8Array.of(1)),
  unusedTitleKey: padding(17),
  ticketId: u64,
  anyConsole: padding(4),
  titleId: u64,
  reserved1: padding(2),
  version: u16,
  licenceAndLimits: padding(0xbc),
  indexHeader: constant(array(u32, 11), [0x10014, 0xac, 0x14, 0x10014, 0, 0x28, 1, 0x84, 0x84, 0x30000, 0]),
  contentsAllowed: constant(bytes(0x80), Uint8Array.of(1)),
});

/** The one little-endian field of a TMD. */
const SaveSize = layout("save size", "little-endian", { bytes: u32 });

const TmdHeader = layout("TMD", "big-endian", {
  signature: nested(Signature),
  issuer: constant(text(0x40), "Root-CA00000003-CP0000000b"),
  format: constant(u8, 1),
  systemVersion: padding(11),
  titleId: u64,
  titleType: constant(u32, 0x40),
  groupId: padding(2),
  saveSize: nested(SaveSize),
  reserved: padding(0x3e),
  version: u16,
  contentCount: u16,
  bootContent: padding(4),
  groupsHash: bytes(32),
});
const Group = layout("TMD group", "big-endian", { first: u16, count: u16, hash: bytes(32) });
const Groups = layout("TMD groups", "big-endian", { groups: array(nested(Group), 64) });
const Content = layout("TMD content", "big-endian", { id: u32, index: u16, flags: u16, size: size64, hash: bytes(32) });
const ENCRYPTED: number = 1;

/** The SMDH follows it. */
const Meta = layout("CIA preview", "little-endian", {
  dependencies: array(u64, MAX_DEPENDENCIES),
  reserved1: padding(0x180),
  coreVersion: constant(u32, CORE_VERSION),
  reserved2: padding(0xfc),
});

/** Where makerom draws random numbers, a reproducible build takes them from the title's hash. */
const Ids = layout("IDs", "big-endian", { content: u32, ticket: u64 });

export interface CiaParts extends NcchParts {
  certificates: Uint8Array;
  /** Major << 10 | minor << 4 | micro. */
  version: number;
}

export function writeCia(parts: CiaParts, ncch: Source = writeNcch(parts), hash: Uint8Array = sha256(ncch)): Source {
  const { certificates, version, smdh, exheader: { titleId, permissions } } = parts;
  const ids = Ids.read(hash);
  const signature = { type: RSA_2048_SHA_256 };

  const ticket = Ticket.write({ signature, ticketId: 4n << 48n | ids.ticket >> 16n, titleId, version });
  const content = Content.write({ id: ids.content, index: 0, flags: 0, size: ncch.size, hash });
  const groups = Groups.write({ groups: [{ first: 0, count: 1, hash: sha256(content) }] });
  const saveSize = { bytes: permissions.saveDataSize };
  const tmdHeader = TmdHeader.write({
    signature,
    titleId,
    saveSize,
    version,
    contentCount: 1,
    groupsHash: sha256(groups),
  });
  const tmd = joinBytes([tmdHeader, groups, content]);
  const meta = joinBytes([Meta.write({ dependencies: permissions.dependency.map(moduleId) }), smdh]);
  const header = Header.write({
    headerSize: Header.size,
    certificatesSize: certificates.length,
    ticketSize: ticket.length,
    tmdSize: tmd.length,
    metaSize: meta.length,
    contentSize: ncch.size,
  });
  return join([header, certificates, ticket, tmd, ncch, meta], ALIGNMENT);
}

/**
 * Saves a CIA in one pass over the game data. The start of the file holds the hash of what follows, so it is written
 * twice. `watch` sees the whole file before any of it is written, and may stand in for it.
 */
export async function saveCia(parts: CiaParts, path: string, watch: (cia: Source) => Source): Promise<void> {
  const ncch = writeNcch(parts);
  const hash = createHash("sha256");
  const hashed: Source = {
    size: ncch.size,
    copyTo(target: Uint8Array, at: number): void {
      ncch.copyTo(target, at);
      hash.update(target);
    },
  };
  await saveInBackground(watch(writeCia(parts, hashed, new Uint8Array(32))), path);
  const start = read(writeCia(parts, ncch, hash.digest()), "start", 0, parts.certificates.length + MAX_HEAD);
  using file = Deno.openSync(path, { write: true });
  writeAll(file, start);
}

export interface Cia {
  titleId: bigint;
  version: number;
  certificates: Uint8Array;
  /** The first content. Any others are manuals and download-play children. */
  ncch: Ncch;
  /** Every hash but those of `checkData`. Its cost does not depend much on the size of the game. */
  checkHeaders(): Check[];
  /** The hashes that cover the game data, which it reads twice. */
  checkData(): Check[];
}

export function readCia(source: Source): Cia {
  const header = readRecord(source, Header, "CIA header");
  if (header.headerSize !== Header.size) throw new LayoutError("it does not start with a CIA header");
  let at = Header.size;
  const next = (name: string, size: number): Source => {
    const start = size ? alignUp(at, ALIGNMENT) : at;
    at = start + size;
    return slice(source, name, start, size);
  };
  const certificates = read(next("certificate chain", header.certificatesSize), "certificate chain");
  const ticket = readRecord(next("ticket", header.ticketSize), Ticket, "ticket");
  const tmd = read(next("TMD", header.tmdSize), "TMD");
  const body = next("content", header.contentSize);
  const meta = next("preview block", header.metaSize);

  const { signature, titleId, version, contentCount, groupsHash } = TmdHeader.read(tmd);
  if (signature.type !== RSA_2048_SHA_256) throw new LayoutError("its TMD does not start with an RSA-2048 signature");
  if (contentCount === 0) throw new LayoutError("its TMD lists no content");
  const groups = tmd.subarray(TmdHeader.size, TmdHeader.size + Groups.size);
  const records = tmd.subarray(TmdHeader.size + Groups.size);
  let end = 0;
  const contents = Array.from({ length: contentCount }, (_, index) => {
    const { flags, size, hash } = Content.read(records, index * Content.size);
    if (flags & ENCRYPTED) throw new LayoutError("its content is encrypted");
    const start = alignUp(end, ALIGNMENT);
    end = start + size;
    return { hash, source: slice(body, `content ${index}`, start, size) };
  });
  const ncch = readNcch(contents[0].source);
  const icon = ncch.exefs.get("icon")?.contents;

  return {
    titleId,
    version,
    certificates,
    ncch,
    checkHeaders: () => [
      { name: "title IDs", good: [ticket, ncch, ncch.exheader].every((part) => part.titleId === titleId) },
      checkHash("TMD groups", groups, groupsHash),
      ...Groups.read(groups).groups.filter(({ count }) => count > 0).map(({ first, count, hash }) =>
        checkHash("TMD contents", records.subarray(first * Content.size, (first + count) * Content.size), hash)
      ),
      ...ncch.checkHeaders(),
      ...icon && meta.size ? [{ name: "preview icon", good: sameBytes(read(meta, "preview", Meta.size), icon) }] : [],
    ],
    checkData: () => [
      ...contents.map(({ source, hash }, index) => checkHash(`content ${index}`, source, hash)),
      ...ncch.hashTree ? [checkPages(ncch.hashTree)] : [],
    ],
  };
}
