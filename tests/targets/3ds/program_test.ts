import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { run } from "../../../pipeline/process.ts";
import { compileEngine, compileHost, link } from "../../../targets/3ds/program_actions.ts";
import { Folder } from "../../support/cli.ts";
import { HOST, translateStandIn } from "./console/support.ts";

async function buildIn(folder) {
  const inputs = { gcc: "arm-none-eabi-gcc", host: folder.path("host"), engine: folder.path("c") };
  const job = { output: (name) => folder.path(name), signal: new AbortController().signal };
  cpSync(HOST, inputs.host, { recursive: true });
  translateStandIn(inputs.engine);
  await Promise.all([compileHost(inputs, job), compileEngine(inputs, job)]);
  await link({ ...inputs, objects: ["host.o", "engine.o"].map(job.output) }, job);
  return folder.path("doomsmith.elf");
}

Deno.test("the program is the same in any folder, and holds only what an ARM11 has", async () => {
  using first = new Folder();
  using second = new Folder();
  const [elf, again] = await Promise.all([first, second].map(buildIn));
  assert.deepEqual(Deno.readFileSync(elf), Deno.readFileSync(again));
  const attributes = new TextDecoder().decode(await run("arm-none-eabi-readelf", ["-A", elf]));
  for (const tag of ["CPU_arch: v6K", "THUMB_ISA_use: Thumb-1", "FP_arch: VFPv2", "ABI_VFP_args: VFP registers"]) {
    assert.match(attributes, new RegExp(`Tag_${tag}\n`));
  }
});
