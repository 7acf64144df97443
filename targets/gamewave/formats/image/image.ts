// A DVD image in which ISO 9660, Joliet and UDF list the same files. The firmware has a UDF reader, and one emulator
// reads only Joliet. The same files always give the same bytes.
import { writeAll } from "../../../../pipeline/disk.ts";
import { IsoTree, JOLIET, PRIMARY, TERMINATOR } from "./iso9660.ts";
import { type Entry, listTree, SECTOR, Sectors } from "./tree.ts";
import { FILE_SIZE_LIMIT, PARTITION, UdfTree } from "./udf.ts";

const FIRST_DESCRIPTOR = 16;

/** `files` gives where each is to be copied from, by its path on the disc, such as `/data/game.zbc`. */
export function saveImage(files: ReadonlyMap<string, string>, title: string, out: string): void {
  const label = title.toUpperCase().replace(/\W/g, "_");
  const entries = listTree(new Map([...files].map(([path, from]) => [path, Deno.statSync(from).size])));
  const sectors = new Sectors(PARTITION);
  const starts = new Map<Entry, number>();
  const sectorOfFile = (file: Entry): number => starts.get(file) ?? 0;

  const udf = new UdfTree(entries, sectors, sectorOfFile);
  const isoTrees = [PRIMARY, JOLIET].map((dialect) => new IsoTree(dialect, entries, sectors, sectorOfFile));
  for (const entry of entries) {
    if (!entry.file) continue;
    if (entry.file.size > FILE_SIZE_LIMIT) throw new RangeError(`${entry.file.path} is too large for one extent`);
    starts.set(entry, sectors.reserve(entry.file.size));
  }
  sectors.reserve(SECTOR);
  isoTrees.forEach((tree, index) => tree.write(FIRST_DESCRIPTOR + index, label));
  sectors.write(FIRST_DESCRIPTOR + isoTrees.length, TERMINATOR);
  udf.write(FIRST_DESCRIPTOR + isoTrees.length + 1, label);

  using image = Deno.createSync(out);
  image.truncateSync(sectors.count * SECTOR);
  function write(sector: number, bytes: Uint8Array): void {
    image.seekSync(sector * SECTOR, Deno.SeekMode.Start);
    writeAll(image, bytes);
  }
  for (const [sector, bytes] of sectors.written) write(sector, bytes);
  for (const [{ file }, sector] of starts) write(sector, Deno.readFileSync(files.get(file!.path)!));
}
