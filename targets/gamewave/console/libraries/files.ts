// rm and zfile: the disc.
import type { Disc } from "../disc.ts";
import type { Library } from "../lua/machine.ts";
import { Fault, text, type Value } from "../lua/values.ts";
import type { Buffers } from "./buffers.ts";
import { int, Slots } from "./checks.ts";

export const FAILED: number = -1;

export function absolute(path: Value): string {
  if (!text(path).startsWith("/")) throw new Fault(`the path ${path} is not absolute`);
  return text(path);
}

export class Files {
  private readonly folders: Slots<string> = new Slots("resource", 64);
  private readonly open: Slots<Uint8Array> = new Slots("file", 16);

  constructor(private readonly disc: Disc, private readonly buffers: Buffers) {}

  readIn(resource: Value, name: Value): Uint8Array | undefined {
    return this.disc.read(`${this.folders.get(resource)}/${text(name)}`);
  }

  readonly rm: Library = {
    OpenResource: (folder) => this.folders.add(absolute(folder).replace(/\/$/, "")),
    CloseResource: (resource) => void this.folders.remove(resource),
  };

  readonly zfile: Library = {
    OpenFile: (path) => {
      const bytes = this.disc.read(absolute(path));
      return bytes ? this.open.add(bytes) : FAILED;
    },
    GetFileSize: (file) => this.open.get(file).length,
    ReadBytes: (file, offset, count) => {
      const [bytes, start, end] = [this.open.get(file), int(offset), int(offset) + int(count)];
      // Emulators disagree about what lies past the end.
      if (start < 0 || end <= start || end > bytes.length) {
        throw new Fault(`bytes ${start} to ${end} of a file of ${bytes.length} are read`);
      }
      return this.buffers.make(bytes.subarray(start, end));
    },
    CloseFile: (file) => void this.open.remove(file),
  };
}
