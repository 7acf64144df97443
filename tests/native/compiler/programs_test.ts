import assert from "node:assert/strict";
import { join } from "node:path";
import { compileToC, saveC } from "../../../native/compiler/compile.ts";
import { run } from "../../../pipeline/process.ts";
import { findTool } from "../../../pipeline/tools.ts";
import { beside, inFolder, type NativeRun, nativeTranscript, PROGRAMS, STRICT, transcript } from "./support.ts";

const SANITISED = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
const BUILDS: Record<string, Partial<NativeRun>> = {
  "optimised by gcc": { options: ["-O2"] },
  "with no undefined behaviour, leak or stale pointer": { options: SANITISED },
  "checked and freestanding": { checks: "all", options: ["-ffreestanding"] },
  "optimised by clang": { compiler: "clang", options: ["-O2"] },
};

for (const name of PROGRAMS) {
  const entry = beside(`programs/${name}`);
  Deno.test(`${name} prints the same as C as in Deno, and again once reopened`, async (test) => {
    const expected = await transcript(entry);
    assert.ok(expected.length >= 5);
    for (const [name, build] of Object.entries(BUILDS)) {
      await test.step({
        name,
        ignore: findTool({ name: build.compiler ?? "gcc" }) === undefined,
        fn: async () => assert.deepEqual(await nativeTranscript({ entry, ...build }), [...expected, ...expected]),
      });
    }
  });

  Deno.test(`${name} needs no C library, and no division from libgcc, on an ARM11`, () =>
    inFolder(async (cwd) => {
      saveC(compileToC({ entry }), cwd);
      const target = ["-mcpu=mpcore", "-mfloat-abi=hard", "-mfpu=vfp", "-ffreestanding", "-O2"];
      await run("arm-none-eabi-gcc", [...STRICT, ...target, "-c", "engine.c"], { cwd });
      const needed = new TextDecoder().decode(await run("arm-none-eabi-nm", ["-uj", join(cwd, "engine.o")]));
      assert.deepEqual(needed.split("\n").filter((name) => !/^(host_\w+|mem(cpy|set|move|cmp)|)$/.test(name)), []);
    }));
}
