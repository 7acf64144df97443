// The commands other than `build`, and the settings file.
import assert from "node:assert/strict";
import { join } from "node:path";
import { PROJECT_FOLDER } from "../../commands/places.ts";
import { namesIn } from "../../pipeline/disk.ts";
import { assertRefused, doomsmith, Folder, succeeded } from "../support/cli.ts";
import { masterDisc, writeRip } from "../support/disc.ts";
import { linkProgram, madeUpCia } from "../support/n3ds.ts";

function home() {
  const folder = new Folder();
  return Object.assign(folder, { run: (...args) => doomsmith(args, { cwd: folder.root }) });
}

Deno.test("every command is a task and has help", async () => {
  using folder = home();
  const { tasks } = JSON.parse(Deno.readTextFileSync(join(PROJECT_FOLDER, "deno.json")));
  const names = succeeded(await folder.run("--help")).match(/(?<=^ {2})\S+/gm);
  assert.ok(names.includes("build:all"));
  for (const name of names) {
    assert.equal(tasks[name], `deno run -A pipeline.ts ${name}`);
    assert.ok(succeeded(await folder.run(name, "--help")).startsWith(`Usage: doomsmith ${name}`));
  }
  assert.deepEqual(namesIn(folder.root), []);
});

Deno.test("bad usage exits 2 and prints no result", async () => {
  using folder = home();
  const cases = [
    [[], /^Usage/],
    [["biuld"], /Did you mean build\?/],
    [["build"], /EDITION is missing/],
    [["build", "freedoom", "--target", "4ds"], /Did you mean 3ds\?/],
    [["build", "freedoom", "--remote-cache", "ftp://x"], /http:\/\//],
    [["new", "My Wad"], /lower-case/],
    [["bench", "pipelien"], /Did you mean pipeline\?/],
  ];
  for (const [args, message] of cases) {
    const { code, stdout, stderr } = await folder.run(...args);
    assert.deepEqual([code, stdout], [2, ""]);
    assert.match(stderr, message);
  }
});

Deno.test("new writes variants that load, each with its own title ID, and overwrites nothing", async () => {
  using folder = home();
  const title = 'Say "hi" \\ `${x}` é';
  assert.equal(succeeded(await folder.run("new", "first", "--title", title)), "editions/first.ts\n");
  succeeded(await folder.run("new", "second_go", "--from", "first"));
  const text = folder.read("editions/first.ts");
  assertRefused(await folder.run("new", "first"), /already has the name first/);
  assertRefused(await folder.run("new", "doom2"), /already has the name doom2/);
  assert.equal(folder.read("editions/first.ts"), text);
  const listed = JSON.parse(succeeded(await folder.run("list", "--json"))).slice(-2);
  assert.deepEqual(listed.map(({ id, title, found }) => [id, title, found]), [
    ["first", title, true],
    ["second_go", "Second Go", true],
  ]);
});

Deno.test("the disc folder comes from the flag, the environment, the settings or the usual name", async () => {
  using folder = home();
  for (const name of ["PSX Doom ROM Files", "2024", "env", "flag"]) {
    await writeRip(folder.path(name), masterDisc("doom"));
  }
  const found = async (args = [], env = {}) => {
    const listed = JSON.parse(succeeded(await doomsmith(["list", "--json", ...args], { cwd: folder.root, env })));
    return listed.find(({ id }) => id === "doom").data.split("/")[0];
  };
  assert.equal(await found(), "PSX Doom ROM Files");
  folder.write("doomsmith.yaml", "disc-dir: unplugged\n");
  assert.equal(await found(), "PSX Doom ROM Files");
  folder.write("doomsmith.yaml", "\ufeff# As Notepad saves it.\r\ndisc-dir:   2024  \r\n");
  assert.equal(await found(), "2024");
  assert.equal(await found([], { PSYDOOM_ROM_ROOT: "env" }), "env");
  assert.equal(await found(["--disc-dir", "flag"], { PSYDOOM_ROM_ROOT: "env" }), "flag");
});

Deno.test("a mistake in the settings is reported with its line", async () => {
  using folder = home();
  const cases = {
    "jobs: 2\ndisc_dir: x": /yaml:2: there is no setting disc_dir\n.*Did you mean disc-dir\?/,
    "\njobs: many": /yaml:2: jobs takes a whole number/,
    'disc-dir: "D:\\Rips"': /yaml:1: unknown escape/,
    "upload-game-data: true": /no setting upload-game-data/,
    "just words": /not a list of settings/,
    "j\0o\0b\0s\0": /not UTF-8/,
  };
  for (const [text, message] of Object.entries(cases)) {
    folder.write("doomsmith.yaml", text);
    assertRefused(await folder.run("list"), message);
  }
});

Deno.test("doctor passes here, and fails without the tools", async () => {
  using folder = home();
  assert.match(succeeded(await folder.run("doctor")), /^ok +ffmpeg +\d[^]*^absent +doom /m);
  const { code, stdout } = await doomsmith(["doctor"], { cwd: folder.root, env: { PATH: folder.root } });
  assert.equal(code, 1);
  assert.match(stdout, /^problem +ffmpeg .*apt install ffmpeg[^]*^absent +chdman/m);
});

Deno.test("what is built can be inspected and deployed", async (t) => {
  using folder = home();
  await writeRip(folder.path("rips #1"), masterDisc("doom"));
  folder.write("donor.cia", madeUpCia());
  folder.write("doomsmith.yaml", "# Mine.\r\njobs: 2\r\n");
  folder.write("card/Nintendo 3DS/id", "");
  folder.write("card/3DS/doom.3dsx", "old");
  assertRefused(await folder.run("deploy", "doom", "card"), /Build it first/);
  const program = await linkProgram(folder.root);
  succeeded(
    await folder.run("build", "doom", "--disc-dir", "rips #1", "--program", program, "--cia-donor", "donor.cia"),
  );
  const built = Deno.readFileSync(folder.path("dist/doom/doom.cia"));

  await t.step("remembering keeps the user's own lines", () => {
    const lines = [
      "# Mine.",
      "jobs: 2",
      `disc-dir: '${folder.path("rips #1")}'`,
      `cia-donor: ${folder.path("donor.cia")}`,
    ];
    assert.equal(folder.read("doomsmith.yaml"), `${lines.join("\r\n")}\r\n`);
  });

  await t.step("inspect goes by content, not by name", async () => {
    folder.write("copy.wad", built);
    assert.match(succeeded(await folder.run("inspect", "copy.wad")), /^title id: 000400000D001000$/m);
    assertRefused(await folder.run("inspect", "card"), /it is not a file/);
  });

  await t.step("deploy copies both packages and speaks of the DSP firmware until it is there", async () => {
    assert.match((await folder.run("deploy", "doom", "card")).stderr, /no 3ds\/dspfirm\.cdc/);
    assert.deepEqual(Deno.readFileSync(folder.path("card/cias/doom.cia")), built);
    assert.equal(folder.read("card/3DS/doom.3dsx").slice(0, 4), "3DSX");
    folder.write("card/3DS/dspfirm.cdc", "");
    assert.doesNotMatch((await folder.run("deploy", "doom", "card")).stderr, /dspfirm|warning/);
    assertRefused(await folder.run("deploy", "doom", "no card"), /no such folder/);
  });

  await t.step("a damaged package is reported as damaged, and is not deployed", async () => {
    folder.write("dist/doom/doom.cia", built.with(built.length >> 1, built[built.length >> 1] ^ 1));
    assertRefused(await folder.run("inspect", "dist/doom/doom.cia"), /damaged/);
    assertRefused(await folder.run("deploy", "doom", "card"), /damaged/);
    assert.deepEqual(Deno.readFileSync(folder.path("card/cias/doom.cia")), built);
  });
});
