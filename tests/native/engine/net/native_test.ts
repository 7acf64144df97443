import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { compileToC, saveC } from "../../../../native/compiler/compile.ts";
import { run } from "../../../../pipeline/process.ts";
import { Folder } from "../../../support/cli.ts";
import { FREEDOOM2 } from "../../../support/native.ts";

const here = (name) => fileURLToPath(import.meta.resolve(`./${name}`));

Deno.test("two checked native builds play ten game minutes through a storm, in step", async () => {
  using folder = new Folder();
  const constants = { wireless: true, playStation: false };
  saveC(compileToC({ entry: here("peer.ts"), constants, checks: "all" }), folder.root);
  const flags = ["-std=gnu2x", "-O0", "-Wall", "-Wextra", "-Werror", "-I."];
  await run("gcc", [...flags, "engine.c", here("peer.c"), "-o", "peer"], { cwd: folder.root });
  const output = new TextDecoder().decode(await run(folder.path("peer"), [FREEDOOM2]));
  const lines = (prefix) => output.split("\n").filter((line) => line.startsWith(prefix)).map((line) => line.slice(2));
  assert.deepEqual([...lines("0 said"), ...lines("1 said")], [
    "said Hosting a wireless game.",
    "said Joined a wireless game.",
  ]);
  assert.ok(lines("0 trace").length >= 600);
  assert.deepEqual(lines("1 trace").slice(0, 600), lines("0 trace").slice(0, 600));
});
