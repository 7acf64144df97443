// A PC game through the command line. A stand-in program spares these tests the engine's compilation.
import assert from "node:assert/strict";
import { wadPieces } from "../../../assets/wad/write.ts";
import { readBanner } from "../../../targets/3ds/formats/banner.ts";
import { readCia } from "../../../targets/3ds/formats/cia.ts";
import { readRomfs } from "../../../targets/3ds/formats/romfs.ts";
import { readSmdh } from "../../../targets/3ds/formats/smdh.ts";
import { fileSource, joinBytes, read } from "../../../targets/3ds/formats/source.ts";
import { hostSettings } from "../../../targets/3ds/host_settings.ts";
import { assertRefused, doomsmith, Folder, succeeded } from "../../support/cli.ts";
import { linkProgram, madeUpCia } from "../../support/n3ds.ts";

async function build(folder: Folder, fields: string, ...flags: string[]) {
  folder.write(
    "editions/mine.ts",
    `import { cdTrack, extend, n3ds, sound } from "doomsmith";
    import freedoom from "doomsmith/editions/freedoom.ts";
    export default extend(freedoom, { id: "mine", targets: [n3ds({ uniqueId: 0xd0100, heapMiB: 24, linearHeapMiB: 6 })], ${fields} });`,
  );
  const given = ["--program", await linkProgram(folder.root), "--cia-donor", folder.write("donor.cia", madeUpCia())];
  return await doomsmith(["build", "mine", ...given, ...flags], { cwd: folder.root });
}

function open(folder: Folder) {
  const { exefs, hashTree } = readCia(fileSource(folder.path("dist/mine/mine.cia"))).ncch;
  return {
    files: new Map(readRomfs(hashTree!.romfs).map(({ path, contents }) => [path, contents])),
    icon: readSmdh(exefs.get("icon")!.contents).icon,
    banner: readBanner(exefs.get("banner")!.contents),
  };
}

const loudest = (bcwav: Uint8Array) => new Int16Array(bcwav.slice(0xc0).buffer).reduce((a, b) => Math.max(a, b));

Deno.test("the RomFS holds the pack and the memory sizes; with --no-data the pack lies beside the packages", async () => {
  using folder = new Folder();
  succeeded(await build(folder, ""));
  const { files, banner } = open(folder);
  assert.deepEqual([...files.keys()], ["game.wad", "host.bin", "schemes.ini"]);
  assert.deepEqual(
    read(files.get("host.bin")!, "settings"),
    hostSettings({ id: "mine", heapMiB: 24, linearHeapMiB: 6 }),
  );
  assert.ok(loudest(banner.bcwav) > 1000, "the game's own music is heard");
  const packSize = files.get("game.wad")!.size;

  assert.match((await build(folder, "", "--no-data")).stderr, /needs game\.wad in \/3ds\/doomsmith\/mine\//);
  assert.deepEqual([...open(folder).files.keys()], ["host.bin", "schemes.ini"]);
  assert.equal(Deno.statSync(folder.path("dist/mine/game.wad")).size, packSize);
});

Deno.test("an add-on's title picture becomes the icon, and a sound effect the jingle", async () => {
  using folder = new Folder();
  const pureBlue = 200;
  const title = Uint8Array.of(1, 0, 1, 0, 0, 0, 0, 0, 12, 0, 0, 0, 0, 1, 0, pureBlue, 0, 0xff);
  folder.write(
    "add-on.wad",
    joinBytes([...wadPieces("PWAD", [{ name: "TITLEPIC", size: title.length, read: () => title }])]),
  );
  succeeded(await build(folder, 'addOns: ["../add-on.wad"], jingle: sound("DSSHOTGN")'));
  const { icon, banner } = open(folder);
  assert.deepEqual([...new Set(new Uint32Array(icon.rgba.buffer))], [0xfff80000]);
  assert.ok(loudest(banner.bcwav) > 1000);
});

Deno.test("a jingle that the game cannot have, and a title too long for HOME Menu, are refused", async () => {
  using folder = new Folder();
  assertRefused(await build(folder, "jingle: cdTrack(2)"), /mine\.ts: its jingle is cdTrack/);
  assertRefused(await build(folder, 'title: "x".repeat(64)'), /mine\.ts: its title has 64 characters.*room for 63/);
});
