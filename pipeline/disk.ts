// Small operations on files that the rest of the pipeline shares.
import { resolve } from "node:path";
import { BuildError } from "./errors.ts";

/** Follows links. Undefined when nothing is there. */
export function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch (error) {
    if (isAbsence(error)) return undefined;
    throw error;
  }
}

function isAbsence(error: unknown): boolean {
  return error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory;
}

/** All that can be known of a file's content without reading it. */
export function signatureOf(info: Deno.FileInfo | undefined): string {
  return info ? `${info.ino} ${info.size} ${info.mtime?.getTime()} ${info.ctime?.getTime()}` : "absent";
}

/** The names in a folder, sorted; none if it does not exist. */
export function namesIn(folder: string): string[] {
  return statOf(folder)?.isDirectory ? Array.from(Deno.readDirSync(folder), ({ name }) => name).sort() : [];
}

/** Fills `into` from an offset, and returns how many bytes the file had for it. */
export function readAt(file: Deno.FsFile, offset: number, into: Uint8Array): number {
  file.seekSync(offset, Deno.SeekMode.Start);
  let filled = 0;
  while (filled < into.length) {
    const count = file.readSync(into.subarray(filled));
    if (count === null) break;
    filled += count;
  }
  return filled;
}

export function writeAll(file: Deno.FsFile, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length;) done += file.writeSync(bytes.subarray(done));
}

export function remove(path: string): void {
  try {
    Deno.removeSync(path, { recursive: true });
  } catch (error) {
    if (!isAbsence(error)) throw error;
  }
}

/** Readers see the old text or the new, whenever the writer dies. `temporary` must be on the same disk. */
export function replaceText(path: string, text: string, temporary: string = `${path}.${Deno.pid}.tmp`): void {
  try {
    Deno.writeTextFileSync(temporary, text);
    Deno.renameSync(temporary, path);
  } finally {
    remove(temporary);
  }
}

const LOCK_POLL_MS: number = 40;

/** Takes a lock that the system drops when the file is closed or the process dies. */
export async function lock(
  path: string,
  options: { exclusive: boolean; signal?: AbortSignal; onWait?: () => void },
): Promise<Deno.FsFile> {
  const file = Deno.openSync(path, { read: true, write: true, create: true });
  try {
    // A blocking lock could not be cancelled.
    for (let tries = 0; !file.tryLockSync(options.exclusive); tries++) {
      if (tries === 0) options.onWait?.();
      await new Promise((wake) => setTimeout(wake, LOCK_POLL_MS));
      options.signal?.throwIfAborted();
    }
    return file;
  } catch (error) {
    file.close();
    throw error;
  }
}

const MORE_ROOM: string = "Free some space (the clean command empties the cache), or choose a folder on another disk.";
const PERMISSION: string = "Check its permissions, or choose another place.";
const SYSTEM_FAULTS: Record<string, [cause: string, fix: string]> = {
  ENOSPC: ["the disk is full", MORE_ROOM],
  EDQUOT: ["your share of the disk is used up", MORE_ROOM],
  EFBIG: ["the file is larger than this disk allows", "Choose a folder on another disk."],
  EROFS: ["the disk is read-only", PERMISSION],
  EACCES: ["permission was denied", PERMISSION],
  EPERM: ["permission was denied", PERMISSION],
  EBUSY: ["another program is using it", "Close that program and try again."],
  EIO: ["the disk reported an error", "Check the disk and its cable, and try again."],
  ENOENT: ["it does not exist", "Check the path."],
  ENAMETOOLONG: ["the name is too long", "Choose a shorter one."],
  ELOOP: ["its links lead in a circle", "Remove the link that points back at itself."],
  EISDIR: ["it is a folder, where a file was expected", "Check the path."],
  ENOTDIR: ["part of the path is a file, where a folder was expected", "Check the path."],
  EEXIST: ["something else of that name is in the way", "Move it, or choose another place."],
};

/** Turns a refusal by the operating system into a `BuildError`; any other error is returned as it is. */
export function inPlainWords(error: unknown, place: string): unknown {
  const fault = error instanceof Error && SYSTEM_FAULTS[(error as { code?: string }).code ?? ""];
  if (!fault) return error;
  const file = /'([^]+)'$/.exec(error.message)?.[1].split("' -> '").at(-1) ?? place;
  return new BuildError({ file, cause: fault[0], fix: fault[1] });
}

/** Left to find the current folder itself, `resolve` loads Node's `process`: a tenth of a build with nothing to do. */
export function absolute(...parts: string[]): string {
  return resolve(Deno.cwd(), ...parts);
}
