import assert from "node:assert/strict";
import { decode } from "fast-png";
import { assertRefused, doomsmith, Folder, succeeded } from "../support/cli.ts";
import { FREEDOOM1 } from "../support/native.ts";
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
