import assert from "node:assert/strict";
import { run } from "../../../../pipeline/process.ts";
import { crc16 } from "../../../../targets/gamewave/formats/crc16.ts";
import { saveImage } from "../../../../targets/gamewave/formats/image/image.ts";
import { Folder } from "../../../support/cli.ts";

/** The third folder's directories take several sectors. */
const FILES = {
  "/gamewave.diz": "diz",
  "/data/app_sdram_3.cat.bin": "x".repeat(2048),
  "/data/empty.ini": "",
  "/data/music/12.mpg": "movie".repeat(1000),
  ...Object.fromEntries(Array.from({ length: 150 }, (_, index) => [`/data/sounds/${index}_1.zwf`, `sound ${index}`])),
};

function master(folder, name = "disc.iso", entries = Object.entries(FILES)) {
  const files = new Map(entries.map(([path, text]) => [path, folder.write(`${name}.d${path}`, text)]));
  saveImage(files, "freedoom", folder.path(name));
  return folder.path(name);
}

const output = async (program, ...args) => new TextDecoder().decode(await run(program, args));

for (const type of ["udf", "iso"]) {
  Deno.test(`7z extracts every file as ${type}`, async () => {
    using folder = new Folder();
    const report = await output("7z", "x", `-t${type}`, `-o${folder.path("out")}`, master(folder));
    assert.doesNotMatch(report, /warning|error/i);
    assert.match(report, new RegExp(`Files: ${Object.keys(FILES).length}\n`));
    for (const [path, text] of Object.entries(FILES)) assert.equal(folder.read(`out${path}`), text);
  });
}

Deno.test("isoinfo finds full names in Joliet, and short ones in ISO 9660", async () => {
  using folder = new Folder();
  const isoinfo = (...args) => output("isoinfo", "-i", folder.path("disc.iso"), ...args);
  master(folder);
  const listed = (await isoinfo("-J", "-f")).split("\n").filter((line) => line.endsWith(";1"));
  assert.deepEqual(listed.sort(), Object.keys(FILES).map((path) => `${path};1`).sort());
  assert.equal(await isoinfo("-x", "/DATA/APP_SDRA.BIN;1"), FILES["/data/app_sdram_3.cat.bin"]);
  assert.match(await isoinfo("-d"), /Volume id: FREEDOOM\n[^]*Joliet with UCS level 3/);
  assert.match(await isoinfo("-p"), /2: +1 \w+ DATA\n +3: +2 \w+ MUSIC\n +4: +2 \w+ SOUNDS/);
});

Deno.test("each UDF volume descriptor has its place, checksum and CRC", () => {
  using folder = new Folder();
  const image = Deno.readFileSync(master(folder));
  const sequence = (start) => [1, 4, 5, 6, 7, 8].map((tag, index) => [start + index, tag]);
  for (const [sector, tag] of [...sequence(32), ...sequence(48), [64, 9], [256, 2], [image.length / 2048 - 1, 2]]) {
    const bytes = image.slice(sector * 2048, (sector + 1) * 2048);
    const words = new Uint16Array(bytes.buffer);
    assert.deepEqual([words[0], words[6]], [tag, sector]);
    assert.equal(bytes.subarray(0, 16).reduce((sum, byte) => sum + byte, -bytes[4]) & 255, bytes[4]);
    assert.equal(words[4], crc16(bytes.subarray(16, 16 + words[5])));
  }
});

Deno.test("the same files give the same image, in whatever order they come", () => {
  using folder = new Folder();
  const [first, second] = [master(folder), master(folder, "other.iso", Object.entries(FILES).reverse())];
  assert.deepEqual(Deno.readFileSync(first), Deno.readFileSync(second));
});
