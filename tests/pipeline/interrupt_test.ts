// Builds that are killed, interrupted, raced or starved of disk, each in a real process.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { namesIn, statOf } from "../../pipeline/disk.ts";
import { assertRefused, ending, start, succeeded, until } from "../support/cli.ts";
import { Project } from "./support/project.ts";

function commandLine(options = {}) {
  const main = fileURLToPath(import.meta.resolve("./support/main.ts"));
  return [Deno.execPath(), "run", "-A", "--no-config", main, JSON.stringify(options)];
}

const launch = (project, options) => start(commandLine(options), { cwd: project.root });
const build = async (project, options) => succeeded(await ending(launch(project, options))).split("\n")[1];

/** A build may end by itself just before its status is known, and Deno then refuses the signal. */
function killIfRunning(child) {
  try {
    child.kill("SIGKILL");
  } catch (error) {
    if (!/already terminated/.test(error.message)) throw error;
  }
}

Deno.test("after SIGKILL at any moment each output is whole, and the next build is right", async () => {
  using project = new Project();
  const options = { bytes: 8 << 20 };
  const began = performance.now();
  await build(project, options);
  const usualMs = performance.now() - began;
  const rounds = 14;
  for (let round = 0; round < rounds; round++) {
    const word = `${String.fromCharCode(100 + round)}xx`;
    project.write("in.txt", word);
    const child = launch(project, options);
    const output = child.stdout.getReader();
    await output.read();
    // Whatever the moment turns out to be, the result must be the same.
    const timer = setTimeout(() => killIfRunning(child), usualMs * 0.8 * (round + Math.random()) / rounds);
    await child.status;
    clearTimeout(timer);
    await Promise.all([output.cancel(), child.stderr.cancel()]);
    assert.equal(project.out.length, 3);
    assert.equal(statOf(project.path("dist/large")).size, options.bytes);
    if (round % 2 === 0) continue; // Every other one is killed while it recovers.
    await build(project, options);
    assert.equal(project.out, word.toUpperCase());
    assert.equal(project.read("dist/large"), word[0].toUpperCase().repeat(options.bytes));
    assert.deepEqual(namesIn(project.path("dist/words")), [word.toUpperCase(), "empty"]);
    assert.deepEqual([namesIn(project.path("dist")), project.stored("drafts")], [["large", "out.txt", "words"], []]);
  }
  assert.equal(await build(project, options), "ran 0");
});

Deno.test("a half-written output of a killed step is never used", async () => {
  using project = new Project();
  const gate = project.gate("gate");
  const child = launch(project, { gated: true });
  await gate.reached();
  child.kill("SIGKILL");
  await ending(child);
  gate.open();
  assert.equal(await build(project, { gated: true }), "ran 3");
  assert.equal(project.out, "ABC");
});

Deno.test("Ctrl-C exits 130, keeps the last good outputs and leaves nothing behind", async () => {
  using project = new Project();
  await build(project);
  project.write("in.txt", "new");
  const child = launch(project, { gated: true });
  await project.gate("gate").reached();
  child.kill("SIGINT");
  assert.equal((await ending(child)).code, 130);
  assert.deepEqual([project.out, project.stored().length, project.stored("drafts")], ["ABC", 3, []]);
});

Deno.test("two builds at once run each step once between them", async () => {
  using project = new Project();
  const gate = project.gate("gate");
  const builds = [build(project, { gated: true }), build(project, { gated: true })];
  await gate.reached();
  await until(() => existsSync(project.path("waiting")));
  gate.open();
  const counts = (await Promise.all(builds)).map((line) => Number(line.split(" ")[1]));
  assert.equal(counts[0] + counts[1], 3);
  assert.deepEqual([project.out, project.read("gate.reached")], ["ABC", "x"]);
});

/** A small disk needs a mount namespace, which not every system grants. */
const canMount = Deno.build.os === "linux" &&
  new Deno.Command("sh", { args: ["-c", "unshare -rm mount -t tmpfs none /mnt"] }).outputSync().success;

for (const full of ["cache", "out"]) {
  Deno.test(
    `a full disk under the ${full} folder is said plainly, and loses nothing`,
    { ignore: !canMount },
    async () => {
      using project = new Project();
      Deno.mkdirSync(project.path("small"));
      const script = `
      mount -t tmpfs -o size=1m none small && "$@" >&2 || exit 9
      printf new > in.txt
      head -c 500000 /dev/zero > small/ballast
      "$@" >&2; status=$?
      cat ${full === "out" ? "small" : "dist"}/out.txt
      rm small/ballast
      "$@" > /dev/null && cat ${full === "out" ? "small" : "dist"}/out.txt
      exit $status`;
      const command = ["unshare", "-rm", "sh", "-c", script, "sh", ...commandLine({ bytes: 400_000, [full]: "small" })];
      const result = await ending(start(command, { cwd: project.root }));
      assertRefused(result, /small.*: the disk is full/);
      assert.equal(result.stdout, "ABCNEW");
    },
  );
}
