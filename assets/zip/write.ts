// Writes a plain deflated zip that any reader takes: no Zip64, no data descriptors, no dates.
import { Buffer } from "node:buffer";
import { writeAll } from "../../pipeline/disk.ts";
import { BuildError } from "../../pipeline/errors.ts";
import type { Job } from "../../pipeline/step.ts";
import { type ByteSource } from "../byte_source.ts";
import { DeflatePool } from "./pool.ts";
import { DEFLATED, DirectoryEnd, DirectoryHeader, LocalHeader, SEE_ZIP64 } from "./records.ts";

const VERSION = 20;
/** 1 January 1980, the first day that a zip can name. */
const FIRST_DATE = 1 << 5 | 1;

export interface ZipInput {
  /** ASCII, with forward slashes. */
  name: string;
  contents: ByteSource;
  /** True for 16-bit PCM, which has a faster method. */
  isSound?: boolean;
}

export interface ZipOptions {
  /** The user's file that the contents come from, which is named if they are too large. */
  origin: string;
  /** The bytes written do not depend on how many cores it has. */
  job: Pick<Job, "cores" | "startWorker" | "signal" | "progress">;
  /** The largest entry or archive. The default is all that the format allows. */
  maxBytes?: number;
}

export async function writeZip(path: string, inputs: ZipInput[], options: ZipOptions): Promise<void> {
  const { origin, job, maxBytes = SEE_ZIP64 - 1 } = options;
  function checkSize(what: string, size: number): void {
    if (size <= maxBytes) return;
    throw new BuildError({
      file: origin,
      cause: `${what} would take ${size} bytes or more, and a zip holds at most 4 GiB (${maxBytes} bytes)`,
      fix: "A CD holds under 1 GB. Check that the rip names only its own files.",
    });
  }
  for (const { name, contents } of inputs) checkSize(name, contents.size);

  using pool = new DeflatePool(job);
  using file = Deno.createSync(path);
  let size = 0;
  function append(bytes: Uint8Array): void {
    job.signal.throwIfAborted();
    checkSize("the archive", size += bytes.length);
    writeAll(file, bytes);
  }

  const total = inputs.reduce((sum, { contents }) => sum + contents.size, 0);
  let done = 0;
  const rows: Uint8Array[] = [];
  for (const { name, contents, isSound = false } of inputs) {
    const nameBytes = new TextEncoder().encode(name);
    const offset = size;
    append(new Uint8Array(LocalHeader.size)); // Filled in once the CRC and the packed size are known.
    append(nameBytes);
    const dataAt = size;
    const crc = await pool.deflate(contents, isSound, (packed, inputBytes) => {
      append(packed);
      job.progress(done += inputBytes, total);
    });
    const entry = {
      versionNeeded: VERSION,
      flags: 0,
      method: DEFLATED,
      time: 0,
      date: FIRST_DATE,
      crc,
      packedSize: size - dataAt,
      size: contents.size,
      nameLength: nameBytes.length,
      extraLength: 0,
    };
    file.seekSync(offset, Deno.SeekMode.Start);
    writeAll(file, LocalHeader.write({ signature: "PK\x03\x04", ...entry }));
    file.seekSync(size, Deno.SeekMode.Start);
    rows.push(
      DirectoryHeader.write({ signature: "PK\x01\x02", versionMadeBy: VERSION, ...entry, commentLength: 0, offset }),
      nameBytes,
    );
  }

  const directory = Buffer.concat(rows);
  const directoryOffset = size;
  append(directory);
  append(DirectoryEnd.write({
    signature: "PK\x05\x06",
    disk: 0,
    entriesOnDisk: inputs.length,
    entries: inputs.length,
    directorySize: directory.length,
    directoryOffset,
  }));
}
