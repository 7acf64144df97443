// Reads stored and deflated entries, Zip64 included, without holding any of them in memory.
import { Buffer } from "node:buffer";
import { pipeline } from "node:stream";
import { crc32, createInflateRaw } from "node:zlib";
import { BuildError } from "../../pipeline/errors.ts";
import { type Fields, LayoutError } from "../../pipeline/layout.ts";
import { type ByteSource, chunksOf, readRange, sliceOf } from "../byte_source.ts";
import {
  DEFLATED,
  DirectoryEnd,
  DirectoryHeader,
  ExtraField,
  LocalHeader,
  SEE_ZIP64,
  STORED,
  Zip64End,
  Zip64Locator,
  Zip64Value,
} from "./records.ts";

const MAX_DIRECTORY_BYTES = 32 << 20;
const MAX_COMMENT_BYTES = 0xffff;
const ZIP64_LOCATOR_SIGNATURE = 0x07064b50;
const ZIP64_EXTRA_ID = 1;
const ENCRYPTED = 1;
const EXTRACT = "Extract the zip with the program that made it, and use the extracted files.";

export interface ZipEntry {
  /** With forward slashes. */
  name: string;
  size: number;
  /** The contents. Their length and CRC are checked as the last of them is read. */
  unpack(): AsyncGenerator<Uint8Array>;
}

type Header = Fields<typeof DirectoryHeader>;

/** The files in a zip. `path` names it in messages. */
export async function readZip(zip: ByteSource, path: string): Promise<ZipEntry[]> {
  try {
    const directory = await readDirectory(zip, path);
    const entries: ZipEntry[] = [];
    for (let at = 0; at < directory.length;) {
      const header = DirectoryHeader.read(directory, at);
      const nameAt = at + DirectoryHeader.size;
      const extraAt = nameAt + header.nameLength;
      const name = new TextDecoder().decode(directory.subarray(nameAt, extraAt)).replaceAll("\\", "/");
      applyZip64(header, directory.subarray(extraAt, extraAt + header.extraLength));
      if (!name.endsWith("/")) entries.push({ name, size: header.size, unpack: () => unpack(zip, path, name, header) });
      at = extraAt + header.extraLength + header.commentLength;
    }
    return entries;
  } catch (error) {
    throw error instanceof LayoutError ? damaged(path, error.message) : error;
  }
}

async function readDirectory(zip: ByteSource, path: string): Promise<Uint8Array> {
  const tailBytes = Math.min(zip.size, Zip64Locator.size + DirectoryEnd.size + MAX_COMMENT_BYTES);
  const tail = await readRange(zip, zip.size - tailBytes, tailBytes);
  const endAt = Buffer.from(tail.buffer).lastIndexOf("PK\x05\x06");
  if (endAt < 0) throw new LayoutError("it has no directory at its end");
  const end = DirectoryEnd.read(tail, endAt);
  if (end.disk !== 0) throw new BuildError({ file: path, cause: "it is one part of a split zip", fix: EXTRACT });

  const locator = endAt >= Zip64Locator.size ? Zip64Locator.read(tail, endAt - Zip64Locator.size) : undefined;
  const { directoryOffset, directorySize } = locator?.signature === ZIP64_LOCATOR_SIGNATURE
    ? Zip64End.read(await readPart(zip, Number(locator.offset), Zip64End.size))
    : end;
  if (directorySize > MAX_DIRECTORY_BYTES) {
    const cause = `its directory has ${directorySize} bytes, and the limit is ${MAX_DIRECTORY_BYTES}`;
    throw new BuildError({ file: path, cause, fix: EXTRACT });
  }
  return await readPart(zip, Number(directoryOffset), Number(directorySize));
}

/** The Zip64 field holds, in this order, only the values that did not fit. */
function applyZip64(header: Header, extra: Uint8Array): void {
  for (let at = 0; at + ExtraField.size <= extra.length;) {
    const { id, length } = ExtraField.read(extra, at);
    at += ExtraField.size;
    if (id === ZIP64_EXTRA_ID) {
      const wide = (["size", "packedSize", "offset"] as const).filter((key) => header[key] === SEE_ZIP64);
      wide.forEach((key, i) => header[key] = Number(Zip64Value.read(extra, at + i * Zip64Value.size).value));
    }
    at += length;
  }
}

async function* unpack(zip: ByteSource, path: string, name: string, header: Header): AsyncGenerator<Uint8Array> {
  if (header.flags & ENCRYPTED) throw new BuildError({ file: path, cause: `"${name}" needs a password`, fix: EXTRACT });
  if (header.method !== STORED && header.method !== DEFLATED) {
    const cause = `"${name}" is packed with method ${header.method}, and only stored and deflated entries can be read`;
    throw new BuildError({ file: path, cause, fix: EXTRACT });
  }
  try {
    const local = LocalHeader.read(await readPart(zip, header.offset, LocalHeader.size));
    const dataAt = header.offset + LocalHeader.size + local.nameLength + local.extraLength;
    const packed = chunksOf(partOf(zip, dataAt, header.packedSize));
    // A failure anywhere in the pipeline reaches the loop below, so its callback has nothing to do.
    const chunks: AsyncIterable<Uint8Array> = header.method === STORED
      ? packed
      : pipeline(packed, createInflateRaw({ chunkSize: 1 << 18 }), () => {});
    let size = 0;
    let crc = 0;
    for await (const chunk of chunks) {
      if ((size += chunk.length) > header.size) break;
      crc = crc32(chunk, crc);
      yield chunk;
    }
    if (size !== header.size) throw new LayoutError(`it does not unpack to the ${header.size} bytes stated`);
    if (crc !== header.crc) throw new LayoutError("its checksum is wrong");
  } catch (error) {
    const isZlibError = (error as { code?: string }).code?.startsWith("Z_");
    throw error instanceof LayoutError || isZlibError ? damaged(path, `"${name}": ${(error as Error).message}`) : error;
  }
}

function partOf(zip: ByteSource, offset: number, size: number): ByteSource {
  if (offset + size <= zip.size) return sliceOf(zip, offset, size);
  throw new LayoutError(`it refers to byte ${offset + size}, but there are ${zip.size} bytes`);
}

function readPart(zip: ByteSource, offset: number, size: number): Promise<Uint8Array> {
  return readRange(partOf(zip, offset, size), 0, size);
}

function damaged(path: string, detail: string): BuildError {
  return new BuildError({ file: path, cause: `the zip is damaged (${detail})`, fix: "Copy or make the zip again." });
}
