import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { file } from "../../pipeline/step.ts";
import { Store } from "../../pipeline/store.ts";
import { act, Project } from "./support/project.ts";

const DAMAGE = {
  "a truncated output": (entry) => Deno.truncateSync(`${entry}/out/text`, 1),
  "a missing output": (entry) => Deno.removeSync(`${entry}/out/text`),
  "a record with a leftover tail": (entry) => appendFileSync(`${entry}/result`, '"}]}'),
  "an empty record": (entry) => Deno.truncateSync(`${entry}/result`),
  "a record with another value": (entry) =>
    Deno.writeTextFileSync(
      `${entry}/result`,
      Deno.readTextFileSync(`${entry}/result`).replace('"value":3', '"value":4'),
    ),
};

for (const [name, damage] of Object.entries(DAMAGE)) {
  Deno.test(`${name} is a miss, and the build after that does nothing`, async () => {
    using project = new Project();
    await project.build(project.shout());
    damage(project.stored()[0]);
    Deno.removeSync(project.path("dist/out.txt"));
    assert.deepEqual(await project.build(project.shout()), { shout: "its cached result was damaged" });
    assert.equal(project.out, "ABC");
    assert.deepEqual(await project.ran(project.shout()), []);
  });
}

Deno.test("damage to what is remembered between builds reruns nothing", async () => {
  using project = new Project();
  await project.build(project.shout());
  Deno.truncateSync(project.path("cache/doomsmith-store/memory"), 100);
  assert.deepEqual(await project.ran(project.shout()), []);
  project.write("in.txt", "new");
  assert.match((await project.build(project.shout())).shout, /in\.txt\) changed/);
});

Deno.test("a full cache drops what was used least recently", async () => {
  using project = new Project();
  const fill = (name) => act(name, "fill", { bytes: 100_000, seed: file(project.write(name, name)) });
  const ran = (name) => project.ran(fill(name), { cacheLimitBytes: 250_000 });
  for (const name of ["a", "b", "a", "c"]) await ran(name);
  assert.equal(project.stored().length, 2);
  assert.deepEqual([await ran("a"), await ran("c"), await ran("b")], [[], [], ["b"]]);
});

Deno.test("a lower limit takes effect on a build with nothing to do", async () => {
  using project = new Project();
  await project.build(project.shout());
  await project.build(project.shout(), { cacheLimitBytes: 10 });
  assert.deepEqual([project.stored(), project.out], [[], "ABC"]);
});

Deno.test("cleaning waits for a running build, and spares the user's files beside the cache", async () => {
  using project = new Project();
  project.write("cache/entries/mine", "kept");
  const gate = project.gate("gate");
  const build = project.build(project.shout({ between: gate.path }));
  await gate.reached();
  const freed = await (await Store.open(project.path("cache"))).clean(0, gate.open);
  await build;
  assert.deepEqual([freed.entries, project.stored(), project.out], [1, [], "ABC"]);
  assert.equal(project.read("cache/entries/mine"), "kept");
});
