// Builds programs for the test console and packages them in memory.
import { fileURLToPath } from "node:url";
import { PROJECT_FOLDER } from "../../../../commands/places.ts";
import { compileToC, saveC } from "../../../../native/compiler/compile.ts";
import { run } from "../../../../pipeline/process.ts";
import { requireTool } from "../../../../pipeline/tools.ts";
import { TestConsole } from "../../../../targets/3ds/console/console.ts";
import { TEST_FOLDER, testContents, testPackage } from "../../../../targets/3ds/console/package.ts";
import { SdCard } from "../../../../targets/3ds/console/sd_card.ts";
import { DSP_PROGRAM, DSP_PROGRAM_PATH } from "../../../../targets/3ds/console/services/dsp.ts";
import { DEFAULT_PERMISSIONS } from "../../../../targets/3ds/defaults.ts";
import { readElf } from "../../../../targets/3ds/formats/elf.ts";
import { pagedImage } from "../../../../targets/3ds/formats/executable.ts";
import { describeSegments } from "../../../../targets/3ds/formats/exheader.ts";
import { writeIvfc } from "../../../../targets/3ds/formats/ivfc.ts";
import { writeRomfs } from "../../../../targets/3ds/formats/romfs.ts";
import { sourceOf } from "../../../../targets/3ds/formats/source.ts";
import { ARM_GCC, ENGINE_VARIANT } from "../../../../targets/3ds/program.ts";
import { COMPILE_HOST, compileEngine, hostSources, link } from "../../../../targets/3ds/program_actions.ts";
import { Folder } from "../../../support/cli.ts";
import { madeUpCia } from "../../../support/n3ds.ts";

export const HOST = `${PROJECT_FOLDER}/native/hosts/3ds`;

export function translateStandIn(folder) {
  saveC(compileToC({ ...ENGINE_VARIANT, entry: fileURLToPath(import.meta.resolve("./stand_in.ts")) }), folder);
}

/** Builds the host around stand_in.ts. `edit` may change one of the host's files first. */
export async function standInBuilder() {
  const folder = new Folder();
  const gcc = requireTool(ARM_GCC);
  const job = { output: (name) => folder.path(name), signal: new AbortController().signal };
  const engine = folder.path("c");
  translateStandIn(engine);
  const compile = (files) =>
    run(gcc, [...COMPILE_HOST, "-I", engine, "-I", HOST, "-c", ...files], { cwd: folder.root });
  const sources = hostSources(HOST);
  await Promise.all([compileEngine({ gcc, engine }, job), compile(sources.map((name) => `${HOST}/${name}`))]);

  return {
    [Symbol.dispose]: () => folder[Symbol.dispose](),
    async build(file?: string, edit = (text) => text) {
      if (file) await compile(["-w", folder.write(`edited_${file}`, edit(Deno.readTextFileSync(`${HOST}/${file}`)))]);
      const objects = [...sources.map((name) => name === file ? `edited_${name}` : name), "engine.c"];
      await link({ gcc, host: HOST, objects: objects.map((name) => folder.path(name.replace(/.$/, "o"))) }, job);
      return Deno.readFileSync(folder.path("doomsmith.elf"));
    },
  };
}

export async function standIn() {
  using builder = await standInBuilder();
  return await builder.build();
}

const CONTENTS = testContents([sourceOf(Uint8Array.of(1, 2, 3))]);

export function homebrew(elf, contents = CONTENTS) {
  return testPackage(elf, contents);
}

export function installed(elf, permissions = {}, contents = CONTENTS) {
  const { executable } = readElf(elf);
  const cia = madeUpCia({
    exheader: {
      name: "test",
      titleId: 0x000400000d00ff00n,
      compressed: false,
      segments: describeSegments(executable),
      bssSize: executable.bssSize,
      permissions: { ...DEFAULT_PERMISSIONS, ...permissions },
    },
    code: pagedImage(executable),
    romfs: writeIvfc(writeRomfs(contents, "cia")),
  });
  return sourceOf(cia);
}

export function cardWithSound(files = {}) {
  return new SdCard({ [DSP_PROGRAM_PATH]: DSP_PROGRAM, ...files });
}

/** A console that has shown the program's first frames. */
export function started(packaged, options = {}) {
  const handheld = new TestConsole(packaged, { card: cardWithSound(), ...options });
  handheld.runFrames(4);
  return handheld;
}

export function logOf(handheld, folder = TEST_FOLDER) {
  return handheld.card.text(`${folder}/launch.log`) ?? "";
}

export function runToStage(handheld, stage) {
  handheld.runUntil(() => handheld.homeMenu.stage === stage);
}

export function pixelAt({ width, rgba }, x, y) {
  return [...rgba.subarray(4 * (y * width + x)).subarray(0, 3)];
}

/** How many pixels there are of each colour, by "r,g,b". */
export function colours({ rgba }) {
  const counts = new Map();
  for (let at = 0; at < rgba.length; at += 4) {
    const colour = rgba.subarray(at, at + 3).join();
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return counts;
}
