import assert from "node:assert/strict";
import { decode } from "fast-png";
import { assertRefused, doomsmith, Folder, succeeded } from "../support/cli.ts";
import { writeRip } from "../support/disc.ts";
import { FREEDOOM1 } from "../support/native.ts";
import { playableDisc, psxDemo } from "../support/psx_disc.ts";
import { PROJECT_FOLDER } from "../../commands/places.ts";

const FIRST_LINE = "1 92 58720256 -115343360 -524288 1073741824 100 0 0 0 0 333 2095012793 2033739935\n";
const trace = (cwd: string, ...args: string[]) => doomsmith(["trace", "--wad", FREEDOOM1, ...args], { cwd });

Deno.test("trace prints a demo's lines and saves an indexed shot, the same in Deno and natively", async () => {
  using folder = new Folder();
  const results = [];
  for (const on of ["deno", "native"]) {
    const shot = folder.path(`shots/${on}.png`);
    const lines = succeeded(await trace(PROJECT_FOLDER, "--on", on, "--demo", "demo1", "--tics", "9", "--shot", shot));
    results.push({ lines, png: decode(Deno.readFileSync(shot)) });
  }
  const [{ lines, png }] = results;
  assert.ok(lines.startsWith(FIRST_LINE));
  assert.deepEqual([lines.split("\n").length, png.width, png.height, png.palette?.length], [10, 320, 200, 256]);
  assert.deepEqual(results[1], results[0]);
});

Deno.test("trace plays a demo file, and prints every Nth tic and the last", async () => {
  using folder = new Folder();
  const header = [109, 2, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0];
  Deno.writeFileSync(
    folder.path("a walk.lmp"),
    Uint8Array.from([...header, ...Array(5).fill([25, 0, 0, 0]).flat(), 0x80]),
  );
  const lines = succeeded(await trace(folder.root, "--demo", "a walk.lmp", "--every", "2"));
  assert.deepEqual(lines.match(/^\d+/gm), ["2", "4", "5"]);
});

Deno.test("trace refuses missing and damaged input in words", async () => {
  using folder = new Folder();
  Deno.writeTextFileSync(folder.path("short.lmp"), "m");
  assertRefused(await trace(folder.root, "--demo", "gone.lmp"), /gone.lmp: there is no such file/);
  assertRefused(await trace(folder.root, "--demo", "DEMO9"), /DEMO9: there is no such demo\n {2}fix: Give/);
  assertRefused(await trace(folder.root, "--demo", "short.lmp"), /error: short.lmp: it ends inside its header/);
  assertRefused(await trace(folder.root, "--demo", "DEMO1", "--pwad", "short.lmp"), /^error: short.lmp: /);
});

Deno.test("trace never writes its shot over its input", async () => {
  using folder = new Folder();
  Deno.writeTextFileSync(folder.path("mine.lmp"), "mine");
  assert.equal((await trace(folder.root, "--demo", "mine.lmp", "--shot", "mine.lmp")).code, 2);
  assert.equal(Deno.readTextFileSync(folder.path("mine.lmp")), "mine");
});

Deno.test("trace plays a disc's own demo and saves a shot at the console's size, and blames a damaged disc", async () => {
  using folder = new Folder();
  const files = { "PSXDOOM/ABIN/DEMO1.LMP": psxDemo([[3, 0x1000]]) };
  await writeRip(folder.path("my rip"), playableDisc("doom", { files }));
  await writeRip(folder.path("broken"), playableDisc("doom", { maps: {} }));
  const play = (...args: string[]) => doomsmith(["trace", "--demo", "DEMO1", "--disc", ...args], { cwd: folder.root });
  const lines = succeeded(await play("my rip/Disc.cue", "--shot", "shot.png"));
  assert.equal(lines.split("\n")[2], "3 3406848 3145728 0 0 475320 0 0 100 0");
  const { width, height, data } = decode(Deno.readFileSync(folder.path("shot.png")));
  assert.deepEqual([width, height, new Set(data.subarray(0, 256 * 100 * 4)).size > 9], [256, 240, true]);
  assertRefused(await play("broken/Disc.cue"), /Disc\.cue: the disc has no maps/);
  assertRefused(await play("shot.png"), /shot\.png: it is not a rip/);
  assert.equal((await play("my rip/Disc.cue", "--wad", FREEDOOM1)).code, 2);
});
