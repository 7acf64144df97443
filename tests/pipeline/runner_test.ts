import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { namesIn } from "../../pipeline/disk.ts";
import { file, folder, step, tool } from "../../pipeline/step.ts";
import { until } from "../support/cli.ts";
import { act, delivering, Project } from "./support/project.ts";

Deno.test("a second build does nothing, even after a touch, and leaves the output alone", async () => {
  using project = new Project();
  assert.deepEqual(await project.build(project.shout()), { shout: "it has not run before" });
  assert.equal(project.out, "ABC");
  const { ino } = Deno.statSync(project.path("dist/out.txt"));
  Deno.utimeSync(project.path("in.txt"), 5, 5);
  assert.deepEqual(await project.ran(project.shout()), []);
  assert.equal(Deno.statSync(project.path("dist/out.txt")).ino, ino);
});

Deno.test("a rerun is explained by the input or setting that changed", async () => {
  using project = new Project();
  await project.build(project.shout({ suffix: "!" }));
  project.write("in.txt", "def");
  assert.deepEqual(await project.build(project.shout({ suffix: "!" })), { shout: "input from[0] (in.txt) changed" });
  assert.deepEqual(await project.build(project.shout({ suffix: "?" })), { shout: "setting suffix changed" });
  assert.deepEqual(await project.build(project.shout({ suffix: "?" }), { force: () => true }), {
    shout: "it was forced",
  });
  assert.equal(project.out, "DEF?");
});

Deno.test("a step whose output comes out the same cuts the rebuild off", async () => {
  using project = new Project();
  const first = project.shout();
  const second = act("second", "shout", { from: [first.output("text")], suffix: first.value });
  assert.deepEqual(await project.ran(second), ["second", "shout"]);
  assert.equal(project.out, "ABC3");
  project.write("in.txt", "aBc");
  assert.deepEqual(await project.ran(second), ["shout"]);
});

Deno.test("independent steps run at once, up to the number of jobs", async () => {
  using project = new Project();
  const gates = ["a", "b", "c"].map((name) => project.gate(name));
  const checks = gates.map((gate, index) => act(`step${index}`, "shout", { from: [], before: gate.path }));
  let started = 0;
  const observer = { started: () => started++ };
  const build = project.ran({ deliver: {}, checks }, { observer });
  await until(() => namesIn(project.root).filter((name) => name.endsWith(".reached")).length === 2);
  assert.equal(started, 2);
  for (const gate of gates) gate.open();
  assert.equal((await build).length, 3);
});

Deno.test("an input saved after its step read it is not hidden by the newer output", async () => {
  using project = new Project();
  const gate = project.gate("gate");
  const build = project.build(project.shout({ between: gate.path }));
  await gate.reached();
  project.write("in.txt", "new");
  gate.open();
  await build;
  assert.equal(project.out, "NEW");
});

Deno.test("output of an input edited before it was read is never stored under the old key", async () => {
  using project = new Project();
  const gate = project.gate("gate");
  const build = project.build(project.shout({ before: gate.path }));
  await gate.reached();
  project.write("in.txt", "new");
  gate.open();
  await build;
  project.write("in.txt", "abc");
  await project.build(project.shout({ before: gate.path }));
  assert.equal(project.out, "ABC");
});

Deno.test("an edit that is undone before the step ends is still noticed", async () => {
  using project = new Project();
  const [before, between] = [project.gate("before"), project.gate("between")];
  const build = project.build(project.shout({ before: before.path, between: between.path }));
  await before.reached();
  project.write("in.txt", "new");
  before.open();
  await between.reached();
  project.write("in.txt", "abc");
  between.open();
  await build;
  assert.equal(project.out, "ABC");
});

Deno.test("an input that never stops changing is an error that names it", async () => {
  using project = new Project();
  const scribble = act("scribble", "scribble", { from: file(project.path("in.txt")) });
  await assert.rejects(project.build(scribble), /in\.txt: it changed while scribble was reading it/);
  assert.deepEqual(project.stored(), []);
});

Deno.test("a rewrite at the same size and time is noticed", async () => {
  using project = new Project();
  for (const text of ["one", "two", "six"]) {
    Deno.utimeSync(project.write("in.txt", text), 1e9, 1e9);
    await project.build(project.shout());
    assert.equal(project.out, text.toUpperCase());
  }
});

Deno.test("a step cancelled by a sibling's failure is not cached, though its child exits 0", async () => {
  using project = new Project();
  const gate = project.gate("gate");
  const script = `trap 'exit 0' TERM; : > "$0.open"; while [ ! -e "$0.done" ]; do sleep 0.02; done; echo whole`;
  const slow = act("slow", "child", { program: "sh", args: ["-c", script, gate.path], swallow: true });
  const plan = { ...delivering(slow), checks: [act("bad", "refuse", { before: gate.path })] };
  await assert.rejects(project.build(plan), { name: "BuildError", message: "bad.txt: it is bad\n  fix: Mend it." });
  assert.deepEqual([project.stored(), project.stored("drafts")], [[], []]);
  project.write("gate.done", "");
  assert.deepEqual(await project.ran(slow), ["slow"]);
  assert.equal(project.out, "whole\n");
});

Deno.test("cancelling stops an action that never yields", async () => {
  using project = new Project();
  const gate = project.gate("gate");
  const cancel = new AbortController();
  const build = project.build(act("spin", "spin", { gate: gate.path }), { signal: cancel.signal });
  await gate.reached();
  cancel.abort(new Error("enough"));
  await assert.rejects(build, /enough/);
});

Deno.test("a step that leaves out a declared output fails and stores nothing", async () => {
  using project = new Project();
  await assert.rejects(project.build(act("idle", "idle", {})), /idle did not write its output text/);
  assert.deepEqual(project.stored(), []);
});

Deno.test("a failed check leaves the last good outputs untouched", async () => {
  using project = new Project();
  await project.build(project.shout());
  project.write("in.txt", "new");
  const shout = project.shout();
  const plan = { ...delivering(shout), checks: [act("bad", "refuse", { after: shout.output("text") })] };
  await assert.rejects(project.build(plan), /it is bad/);
  assert.deepEqual([project.out, namesIn(project.path("dist"))], ["ABC", ["out.txt"]]);
});

Deno.test("an output folder is replaced whole, whether built or restored", async () => {
  using project = new Project();
  const words = act("words", "split", { from: file(project.path("in.txt")) }, ["words"]);
  for (const text of ["a b", "a b c", "a b"]) {
    project.write("in.txt", text);
    await project.build({ deliver: { "disc/words": words.output("words") } });
    assert.deepEqual(namesIn(project.path("dist/disc/words")), [...text.split(" "), "empty"]);
    project.write("dist/disc/words/stray", "");
  }
});

Deno.test("deleted and overwritten outputs are restored without running anything", async () => {
  using project = new Project();
  const text = project.shout().output("text");
  const plan = { deliver: { deleted: text, overwritten: text } };
  await project.build(plan);
  Deno.removeSync(project.path("dist/deleted"));
  const { mtime } = Deno.statSync(project.path("dist/overwritten"));
  Deno.utimeSync(project.write("dist/overwritten", "XYZ"), mtime, mtime);
  assert.deepEqual(await project.ran(plan), []);
  assert.deepEqual([project.read("dist/deleted"), project.read("dist/overwritten")], ["ABC", "ABC"]);
});

Deno.test("a large output that is written to in place is made again", async () => {
  using project = new Project();
  const large = act("large", "fill", { bytes: 33 << 20, seed: file(project.path("in.txt")) });
  await project.build(large);
  assert.deepEqual(await project.ran(large), []);
  Deno.writeTextFileSync(project.path("dist/out.txt"), "z".repeat(33 << 20));
  await project.build(large);
  assert.ok(!project.out.includes("z"));
});

Deno.test("children see only the variables that they are given", async () => {
  using project = new Project();
  await project.build(act("env", "child", { program: "env", args: [], env: { DECLARED: "yes" } }));
  const names = project.out.trim().split("\n").map((line) => line.split("=")[0]);
  assert.deepEqual(names.filter((name) => !/^(PATH|TMPDIR|TEMP|TMP)$/.test(name)).sort(), ["DECLARED", "LC_ALL", "TZ"]);
});

Deno.test("a tool's version is in the key, even behind a wrapper that does not change", async () => {
  using project = new Project();
  const wrapper = project.write("wrapper", '#!/bin/sh\ncat "$0.version"');
  Deno.chmodSync(wrapper, 0o755);
  const use = act("use", "child", {
    program: tool({ name: wrapper, purpose: "test", versionArguments: [] }),
    args: [],
  });
  project.write("wrapper.version", "1.0");
  await project.build(use);
  assert.deepEqual(await project.ran(use), []);
  project.write("wrapper.version", "2.0");
  assert.deepEqual(await project.build(use), { use: "input program (wrapper) changed" });
});

Deno.test("a missing tool is reported before anything runs", async () => {
  using project = new Project();
  const missing = tool({ name: "no-such-tool", purpose: "polish", debianPackage: "polisher" });
  const use = act("use", "child", { program: missing, after: project.shout().output("text") });
  await assert.rejects(project.build(use), /no-such-tool: it is not on PATH.*polish\n.*apt install polisher/);
  assert.deepEqual(project.stored(), []);
});

function ownStep(project) {
  project.write("code/word.ts", 'export const word = "one";');
  project.write("code/types.ts", "export type Word = string;");
  const module = project.write(
    "code/action.ts",
    `import type { Word } from "./types.ts";
     import { word } from "./word.ts";
     export async function write({ next }, job) {
       Deno.writeTextFileSync(job.output("text"), word as Word);
       await Deno.writeTextFile(new URL("word.ts", import.meta.url), Deno.readTextFileSync(next));
     }
     export const plain = (_, job) => Deno.writeTextFileSync(job.output("text"), word);`,
  );
  return (action, inputs = {}) =>
    step({ name: "own", code: { url: pathToFileURL(module).href }, action, inputs, outputs: ["text"] });
}

Deno.test("the code that a step imports is in its key, but not the types", async () => {
  using project = new Project();
  const own = ownStep(project)("plain");
  await project.build(own);
  project.write("code/types.ts", "export type Word = unknown;");
  assert.deepEqual(await project.ran(own), []);
  project.write("code/word.ts", 'export const word = "two";');
  assert.deepEqual(await project.build(own), { own: "code word.ts changed" });
});

Deno.test("the result of code that was edited during the build is not kept", async () => {
  using project = new Project();
  const own = ownStep(project)("write", { next: project.write("next", 'export const word = "two";') });
  await project.build(own);
  project.write("code/word.ts", 'export const word = "one";');
  assert.deepEqual(await project.ran(own), ["own"]);
});

Deno.test("an input folder counts every file in it, ignored by git or not, bar those excluded", async () => {
  using project = new Project();
  project.write("src/.gitignore", "*.env");
  Deno.symlinkSync(project.path("src"), project.path("src/loop"));
  const sources = folder(project.path("src"), { exclude: [project.path("src/build")] });
  const use = act("use", "shout", { from: [], sources });
  await project.build(use);
  project.write("src/build/object", "");
  assert.deepEqual(await project.ran(use), []);
  project.write("src/local.env", "");
  assert.deepEqual(await project.build(use), { use: "input sources (src/local.env) is new" });
});

Deno.test("a warning is repeated when its result is reused", async () => {
  using project = new Project();
  await project.build(project.shout({ warning: "careful" }));
  assert.deepEqual(await project.ran(project.shout({ warning: "careful" })), []);
  assert.deepEqual(project.warnings, ["careful", "careful"]);
});

Deno.test("a preview says what would run, and runs nothing", async () => {
  using project = new Project();
  const plan = delivering(act("second", "shout", { from: [project.shout().output("text")] }));
  const preview = () => project.open({}, (runner) => runner.preview(plan));
  assert.deepEqual(await preview(), [
    { name: "shout", reason: "it has not run before" },
    { name: "second", reason: "it needs shout, whose output may change" },
  ]);
  assert.deepEqual([project.stored(), existsSync(project.path("dist"))], [[], false]);
  await project.build(plan);
  assert.deepEqual((await preview()).map(({ reason }) => reason), [undefined, undefined]);
});

Deno.test("steps that differ only in name run once, even when forced", async () => {
  using project = new Project();
  const checks = ["a", "b"].map((name) => act(name, "shout", { from: [file(project.path("in.txt"))] }));
  assert.equal((await project.ran({ deliver: {}, checks }, { force: () => true })).length, 1);
});

Deno.test("an action can start a Worker, whose crash fails the step", async () => {
  using project = new Project();
  const double = (number) => project.open({}, (runner) => runner.evaluate(act("double", "delegate", { number }, [])));
  assert.equal(await double(21), 42);
  await assert.rejects(double("text"), /toFixed is not a function/);
});
