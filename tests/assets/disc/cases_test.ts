// Forms of rip taken from public bug reports, and two free discs that PsyDoom is known to boot.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { inspectRip } from "../../../assets/disc/inspect.ts";
import { openFileSystem } from "../../../assets/disc/iso9660.ts";
import { openRip } from "../../../assets/disc/rip.ts";
import { run } from "../../../pipeline/process.ts";
import { needsShared, sharedData } from "../../support/shared.ts";
import { refuses, scratch } from "./helpers.ts";

const readJson = (path: string) => JSON.parse(Deno.readTextFileSync(sharedData(path)));

Deno.test("every reported form of rip gives its track table, or its refusal", needsShared, async (t) => {
  for (const { id, sheet, files, wrap, expect, orRefuse } of readJson("cue-cases/cases.json").cases) {
    await t.step(id, async () => {
      using root = scratch();
      const folder = wrap?.folder ?? "";
      Deno.mkdirSync(root.at(folder), { recursive: true });
      Deno.copyFileSync(sharedData(`cue-cases/${sheet}`), root.at(folder, sheet));
      for (const { name, sectors, sectorBytes, extraBytes = 0, container } of files) {
        const bytes = new Uint8Array(sectors * sectorBytes + extraBytes);
        const path = root.at(folder, name);
        if (container !== "wav") Deno.writeFileSync(path, bytes);
        else await run("ffmpeg", ["-f", "s16le", "-ar", "44100", "-ac", "2", "-i", "-", path], { stdin: bytes });
      }
      const cwd = root.path;
      if (wrap?.container === "zip") await run("zip", ["-r", wrap.name, folder], { cwd });
      if (wrap?.container === "chd") {
        await run("chdman", ["createcd", "-c", "cdzl", "-i", sheet, "-o", wrap.name], { cwd });
      }

      const inspect = () => inspectRip(root.at(wrap?.name ?? sheet));
      const refusal = id === "ecm-packed" ? orRefuse : expect;
      if (refusal.error) return await refuses(inspect, ...refusal.mustName);
      const { tracks, leadOutLba, game } = await inspect();
      assert.deepEqual({ tracks, leadOutLba, game }, { ...expect, game: null });
    });
  }
});

Deno.test("the sample discs are recognised in their zips, and every file reads back", needsShared, async () => {
  const { discs } = readJson("psx-samples/expected.json");
  for (const [name, game] of [["free-doom.zip", "doom"], ["free-final.zip", "final_doom"]]) {
    const path = sharedData(`psx-samples/${name}`);
    const report = await inspectRip(path);
    assert.deepEqual([report.game, report.warnings], [game, []]);

    await using disc = await openRip(path);
    const files = (await openFileSystem(disc))!;
    const found: Record<string, object> = {};
    for (const { path, lba, size } of await files.list()) {
      const md5 = path.endsWith(".RAW") ? {} : { md5: createHash("md5").update(await files.read(path)).digest("hex") };
      found[path] = { lba, bytes: size, ...md5 };
    }
    assert.deepEqual(found, discs[name].files);
    assert.equal((await files.find("DOOMMAIN.RAW"))!.lba, disc.tracks[1].lba);
  }
});
