// `build`, `build:all` and their flags, on a small disc and a small program.
import assert from "node:assert/strict";
import { ownCommandLine } from "../../commands/places.ts";
import { namesIn } from "../../pipeline/disk.ts";
import { assertRefused, doomsmith, Folder, start, succeeded, until } from "../support/cli.ts";
import { masterDisc, writeRip } from "../support/disc.ts";
import { linkProgram, madeUpCia } from "../support/n3ds.ts";
import { snapshot, stepsThatRan, variant } from "./support.ts";

async function workshop() {
  const folder = new Folder();
  await writeRip(folder.path("my rips/a"), masterDisc("doom"));
  folder.write("donor.cia", madeUpCia());
  const program = await linkProgram(folder.root);
  const run = (...args) => doomsmith(args, { cwd: folder.root });
  const flags = ["--disc-dir", "my rips", "--program", program];
  return Object.assign(folder, { program, flags, run, build: (...args) => run("build", ...args, ...flags) });
}

Deno.test("a disc becomes packages, and later builds do only what is needed", async (t) => {
  using folder = await workshop();
  const ran = async (...args) => stepsThatRan(await folder.build(...args, "--json"));
  const rips = snapshot(folder.path("my rips"));

  await t.step("a dry run and a graph build nothing", async () => {
    assert.match(
      succeeded(await folder.build("doom", "--dry-run")),
      /^would run doom:disc\.zip: it has not run before$/m,
    );
    assert.match(succeeded(await folder.build("doom", "--graph")), /^flowchart LR\n[^]*\[\/"doom\/doom\.3dsx"\/\]/);
    assert.deepEqual(namesIn(folder.root).filter((name) => /dist|yaml/.test(name)), []);
  });

  await t.step("--json lists the steps and the outputs", async () => {
    const { steps, outputs } = JSON.parse(succeeded(await folder.build("doom", "--cia-donor", "donor.cia", "--json")));
    assert.deepEqual(outputs, ["dist/doom/doom.3dsx", "dist/doom/doom.cia", "dist/doom/doom.smdh"]);
    for (const step of steps) assert.deepEqual(Object.keys(step), ["name", "status", "ms"]);
  });

  await t.step("the disc folder and the donor are remembered, and nothing runs again", async () => {
    const again = await folder.run("build", "doom", "--program", folder.program, "--json");
    assert.deepEqual([stepsThatRan(again), JSON.parse(again.stdout).outputs.length], [[], 3]);
  });

  await t.step("a new title is explained, and repacks nothing", async () => {
    folder.write("editions/mine.ts", variant("doom", 'title: "One"'));
    await ran("mine");
    folder.write("editions/mine.ts", variant("doom", 'title: "Two"'));
    const { stderr } = await folder.build("mine", "--explain");
    assert.match(stderr, /^ran +mine:3ds:smdh .*: setting \S+ changed/m);
    assert.match(stderr, /^cached mine:disc\.zip: nothing changed$/m);
  });

  await t.step("--force-romfs redoes only the game data", async () => {
    assert.deepEqual(await ran("doom", "--force-romfs"), ["doom:3ds:romfs", "doom:disc.zip"]);
  });

  await t.step("a package that was skipped is said to be old", async () => {
    assert.match((await folder.build("doom", "--skip-cia")).stderr, /doom\.cia is left from an earlier build/);
  });

  await t.step("build:all says what it skipped and why", async () => {
    // Only the disc editions are wanted here, so Freedoom's steps are drawn rather than run.
    const { stdout, stderr } = await folder.run("build:all", "--graph", ...folder.flags);
    assert.match(stderr, /^skipped final_doom: .*my rips: it has no rip of PlayStation Final Doom$/m);
    assert.match(stderr, /^skipped iwad: it needs an IWAD/m);
    for (const id of ["doom", "mine", "freedoom", "freedoom2"]) assert.ok(stdout.includes(`"${id}/${id}.3dsx"`), id);
    assert.equal(stdout.match(/\["[^"]*engine[^"]*"\]/g).filter((name) => name.includes("3ds")).length, 1);
  });

  await t.step("a cold build in another folder gives the same bytes", async () => {
    using other = await workshop();
    succeeded(await other.build("doom", "--cia-donor", "donor.cia", "--jobs", "1"));
    assert.deepEqual(snapshot(other.path("dist/doom"), false), snapshot(folder.path("dist/doom"), false));
  });

  await t.step("clean empties the cache", async () => {
    assert.match(succeeded(await folder.run("clean")), /^Removed \d\d results/);
    assert.match(succeeded(await folder.build("doom", "--dry-run")), /would run doom:disc\.zip/);
  });

  assert.deepEqual(snapshot(folder.path("my rips")), rips);
});

Deno.test("each kind of bad input names the file, the cause and the fix, and leaves dist alone", async (t) => {
  using folder = await workshop();
  succeeded(await folder.build("doom"));
  const before = snapshot(folder.path("dist"));
  const header = (magic, count) => Uint8Array.of(...new TextEncoder().encode(magic), count, 0, 0, 0, 12, 0, 0, 0);
  folder.write("cut.wad", header("IWAD", 200));
  folder.write("addon.wad", header("PWAD", 0));
  const withEdition = async (text) => {
    folder.write("editions/mine.ts", text);
    const result = await folder.build("mine");
    Deno.removeSync(folder.path("editions/mine.ts"));
    return result;
  };
  const cases = {
    "an unknown edition": [() => folder.build("fredoom"), /no edition called fredoom\n.*Did you mean freedoom\?/],
    "a game of the iwad edition": [() => folder.build("doom2"), /build iwad --wad FILE/],
    "a misspelt field": [() => withEdition(variant("doom", 'titel: "x"')), /mine\.ts:\d+: titel: .*\n.*mean title/],
    "a repeated title ID": [() => withEdition(variant("doom", "targets: []")), /0xD0010 is also that of doom/],
    "a field that would change nothing": [() => withEdition(variant("doom", 'addOns: ["a"]')), /mine\.ts: addOns: /],
    "a missing tool": [
      () => doomsmith(["build", "freedoom"], { cwd: folder.root, env: { PATH: folder.root } }),
      /(ffmpeg|gcc): it is not on PATH.*\n.*apt install /,
    ],
    "a truncated WAD": [() => folder.run("build", "iwad", "--wad", "cut.wad"), /cut\.wad: .*\b12\b/],
    "a PWAD as the game": [() => folder.run("build", "iwad", "--wad", "addon.wad"), /addon\.wad: .*add-on/],
    "a WAD that is not there": [() => folder.run("build", "iwad", "--wad", "no.wad"), /no\.wad: there is no such/],
    "a folder as the WAD": [() => folder.run("build", "iwad", "--wad", "my rips"), /my rips: it is not a file/],
    "no WAD": [() => folder.run("build", "iwad"), /--wad FILE/],
    "no disc": [
      () => folder.build("final_doom"),
      /no rip of PlayStation Final Doom\n.*it is Doom/,
      /freedoom .*needs nothing/,
    ],
    "a disc with an empty WAD": [() => folder.run("build", "doom"), /Disc\.cue, .*: /],
    "a program that is no ELF": [() => folder.run("build", "doom", "--program", "donor.cia"), /donor\.cia: /],
    "a file as the output folder": [() => folder.build("doom", "--out", "donor.cia"), /donor\.cia/],
  };
  for (const [name, [attempt, ...patterns]] of Object.entries(cases)) {
    await t.step(name, async () => assertRefused(await attempt(), ...patterns));
  }
  assert.deepEqual(snapshot(folder.path("dist")), before);
});

Deno.test("the user's own command builds the program, again only when its inputs or variables change", async () => {
  using folder = await workshop();
  const script =
    'echo "$FLAVOUR$UNDECLARED" >> ../runs; [ "$FLAVOUR" != bad ] || { echo no such flavour >&2; exit 3; }; cp in.elf out.elf';
  folder.write("src/in.elf", Deno.readFileSync(folder.program));
  folder.write(
    "editions/mine.ts",
    variant(
      "doom",
      `program: command({ run: ["sh", "-c", ${JSON.stringify(script)}], folder: "../src", inputs: ["../src"],
         output: "../src/out.elf", variables: ["FLAVOUR"] })`,
    ),
  );
  const args = ["build", "mine", "--disc-dir", "my rips", "--no-data"];
  const build = (env) => doomsmith(args, { cwd: folder.root, env });
  succeeded(await build({ FLAVOUR: "a", UNDECLARED: "1" }));
  succeeded(await build({ FLAVOUR: "a", UNDECLARED: "2" }));
  folder.write("src/notes.txt", "");
  succeeded(await build({ FLAVOUR: "a" }));
  assertRefused(await build({ FLAVOUR: "bad" }), /mine\.ts: sh failed with status 3\n +no such flavour/);
  assert.equal(folder.read("runs"), "a\na\nbad\n");
});

Deno.test("--watch builds again after each edit, outlives a mistake, and stops on Ctrl-C", async () => {
  using folder = await workshop();
  folder.write("editions/mine.ts", variant("doom", 'title: "One"'));
  const child = start(ownCommandLine(["build", "mine", "--watch", "--no-data", ...folder.flags]), { cwd: folder.root });
  let log = "";
  const reading = child.stderr.pipeThrough(new TextDecoderStream()).pipeTo(
    new WritableStream({ write: (text) => log += text }),
  );
  const after = async (edit, expected) => {
    log = "";
    await edit();
    await until(() => expected.test(log));
  };
  try {
    await after(() => {}, /Watching/);
    await after(() => folder.write("editions/mine.ts", variant("doom", 'titel: "Two"')), /titel[^]*Watching/);
    await after(
      () => folder.write("editions/mine.ts", variant("doom", 'title: "Two"')),
      /ran +mine:3ds:smdh[^]*Watching/,
    );
    await after(() => linkProgram(folder.root, ".space 4"), /ran +mine:3ds:relocate[^]*Watching/);
  } finally {
    child.kill("SIGINT");
    await Promise.all([reading, child.stdout.cancel()]);
  }
  assert.equal((await child.status).code, 130);
  assert.equal(JSON.parse(succeeded(await folder.run("inspect", "dist/mine/mine.3dsx", "--json"))).title, "Two");
});
