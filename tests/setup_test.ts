// ./setup on a machine made of stand-ins, which log how they are called.
import assert from "node:assert/strict";
import { join } from "node:path";
import { PROJECT_FOLDER } from "../commands/places.ts";
import { findTool } from "../pipeline/tools.ts";
import { ending, Folder, start } from "./support/cli.ts";

const PINNED = JSON.parse(Deno.readTextFileSync(join(PROJECT_FOLDER, "package.json"))).optionalDependencies.deno;
const deno = (version) =>
  `[ "$1" = --version ] && echo "deno ${version} (stable)" || { printf '[%s]' deno "$@"; echo; }`;

/** Runs setup with only `programs` and a few utilities on PATH. Returns what it said, and the calls that it made. */
async function setup(args, programs, uid = 0) {
  using machine = new Folder();
  for (const [name, body] of Object.entries({ id: `echo ${uid}`, ...programs })) {
    Deno.chmodSync(machine.write(`bin/${name}`, `#!/bin/sh\n${body}\n`), 0o755);
  }
  for (const name of ["dirname", "sed", "sort", "head", "env", "cp"]) {
    Deno.symlinkSync(findTool({ name }), machine.path(`bin/${name}`));
  }
  machine.write("log", "");
  const env = { PATH: machine.path("bin"), ROOT: machine.root };
  const result = await ending(start([join(PROJECT_FOLDER, "setup"), ...args], { cwd: machine.root, env }));
  return { ...result, calls: machine.read("log").split("\n").filter(Boolean) };
}

const logged = (name) => `echo "${name} $*" >> "$ROOT/log"`;
const COMPLETE = {
  deno: deno(PINNED),
  ffmpeg: "",
  "arm-none-eabi-gcc": "",
  gcc: "",
  make: "",
  mysofa2json: "",
  "apt-get": logged("apt-get"),
};

Deno.test("with everything there, setup installs nothing and passes the arguments on", async () => {
  const { stdout, stderr, calls } = await setup(["build", "doom", "--disc-dir", "My Rips"], COMPLETE);
  assert.deepEqual([stdout, stderr, calls], ["[deno][task][--quiet][build][doom][--disc-dir][My Rips]\n", "", []]);
});

Deno.test("setup installs only what is missing, through sudo, and says what for", async () => {
  const { ffmpeg: _, ...programs } = COMPLETE;
  const { stderr, calls } = await setup(["build"], { ...programs, sudo: `${logged("sudo")}; "$@"` }, 1000);
  assert.match(stderr, /ffmpeg +icons and banner sound/);
  assert.match(calls[0], /^sudo apt-get update/);
  assert.equal(calls.at(-1), "apt-get install -qq --no-install-recommends ffmpeg");
});

Deno.test("the test tools are installed only for the tests", async () => {
  assert.match((await setup(["--for", "test"], COMPLETE)).calls.at(-1), /install .*mame-tools/);
});

Deno.test("on a system without apt-get, setup prints the list and goes on", async () => {
  const { stdout, stderr } = await setup(["build"], { deno: deno("3.0.0") });
  assert.match(stderr, /Debian names:\n +ffmpeg .*\n +gcc-arm-none-eabi /);
  assert.match(stdout, /\[build\]/);
});

Deno.test("an old Deno is replaced from npm", async () => {
  const npm = `[ "$1" = prefix ] && echo "$ROOT" || { ${logged("npm")}; cp "$ROOT/bin/new" "$ROOT/bin/deno"; }`;
  const { code, calls } = await setup(["list"], { ...COMPLETE, deno: deno("1.46.3"), new: deno(PINNED), npm });
  assert.equal(code, 0);
  assert.match(calls.join("\n"), new RegExp(`^npm install --global .* deno@${PINNED}$`));
});

Deno.test("a failed installation stops setup before the task", async () => {
  const { code, stdout, stderr } = await setup(["build"], { deno: deno(PINNED), "apt-get": "exit 100" });
  assert.deepEqual([code, stdout], [1, ""]);
  assert.match(stderr, /apt-get failed/);
});
