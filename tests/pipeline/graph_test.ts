import assert from "node:assert/strict";
import { specifiersIn } from "../../pipeline/code.ts";
import { combine, Graph } from "../../pipeline/graph.ts";
import { mermaid } from "../../pipeline/mermaid.ts";
import { file } from "../../pipeline/step.ts";
import { act, delivering } from "./support/project.ts";

const text = act("a", "idle", {}).output("text");

Deno.test("overlapping outputs are refused when the graph is built", () => {
  const add = (deliver) => () => new Graph().addPlan({ deliver });
  assert.throws(add({ "disc/music/a": text, disc: text }), /disc and disc\/music\/a overlap/);
  assert.throws(add({ "Doom.iso": text, "doom.iso": text }), /overlap/);
  assert.throws(() => new Graph().add(act("a", "idle", {}, ["x", "x/y"])), /overlap/);
  const part = { folder: "doom", plan: { deliver: { a: text } } };
  assert.throws(() => combine([part, part]), /doom\/a and doom\/a overlap/);
  assert.doesNotThrow(add({ disc: text, "disc.iso": text }));
});

Deno.test("an output cannot leave the output folder", () => {
  for (const path of ["../x", "/x", "a\\..\\x", "C:x", ""]) {
    assert.throws(() => new Graph().addPlan({ deliver: { [path]: text } }), /does not lie inside/);
  }
});

Deno.test("steps declared alike are one, and different ones cannot share a name", () => {
  const graph = new Graph();
  graph.add(act("a", "idle", { size: 1 }));
  graph.add(act("a", "idle", { size: 1 }));
  assert.equal(graph.steps.size, 1);
  assert.throws(() => graph.add(act("a", "idle", { size: 2 })), /two different steps are named a/);
});

Deno.test("an input that could not be keyed is refused", () => {
  assert.throws(() => new Graph().add(act("a", "idle", { table: new Map() })), /table is not plain data/);
});

Deno.test("a plan is drawn in Mermaid, with names kept as text", () => {
  const first = act("first", "idle", { from: file('/a/"b"].wad') });
  const second = act("second", "idle", { from: first.output("text"), size: first.value });
  assert.deepEqual(mermaid(delivering(second)).split("\n"), [
    "flowchart LR",
    '  n0["first"]',
    '  n1("#34;b#34;#93;.wad")',
    "  n1 --> n0",
    '  n2["second"]',
    "  n0 --> n2",
    '  n3[/"out.txt"/]',
    "  n2 --> n3",
  ]);
});

Deno.test("every way of naming code is found, bar imports of types", () => {
  const source = `import a, { b,
      type C } from "./a.ts";
    import type { D } from "./types.ts";
    import './effect.ts'; export * from "./again.ts"
    export const later = () => import("./later.ts");
    new Worker(new URL("worker.ts", import.meta.url));
    read(import.meta.resolve("../link.ld"));
    import { z } from "zod";`;
  const found = ["../link.ld", "./a.ts", "./again.ts", "./effect.ts", "./later.ts", "./worker.ts", "zod"];
  assert.deepEqual(specifiersIn(source).sort(), found);
});
