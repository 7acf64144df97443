import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parseCloneCd } from "../../../assets/disc/clonecd.ts";
import { formatCue, parseCue } from "../../../assets/disc/cue.ts";
import { BuildError } from "../../../pipeline/errors.ts";
import { refuses } from "./helpers.ts";

const TIDY = `FILE "My Disc.bin" BINARY\r
  TRACK 01 MODE2/2352\r
    INDEX 01 00:00:00\r
  TRACK 02 AUDIO\r
    INDEX 00 00:12:00\r
    INDEX 01 01:14:74\r
`;
const tidied = (text: string) => formatCue(parseCue(text, "x.cue"));

Deno.test("a time counts 75 sectors to the second", () => {
  assert.deepEqual(parseCue(TIDY, "x.cue")[0].marks.map(({ sector }) => sector), [0, 900, 5624]);
});

Deno.test("a sheet means the same however it is typed", () => {
  for (
    const text of [
      TIDY,
      TIDY.replaceAll("\r\n", "\r"),
      TIDY.replaceAll("\r\n", " \n\n").trim(),
      TIDY.replace(/FILE|BINARY|TRACK|INDEX|MODE|AUDIO/g, (word) => word.toLowerCase()),
      TIDY.replaceAll('"', ""),
      TIDY.replaceAll('"', "'"),
      TIDY.replace('"', "“").replace('"', "”"),
      TIDY.replace(" BINARY", ""),
      TIDY.replace(/ (?=[\dAM])(?!Disc)/g, "\t"),
      TIDY.replace(/\b0(\d)/g, "$1").replace("MODE2/2352", "MODE2 / 2352"),
      `REM FILE "other.bin" BINARY\nTITLE "TRACK 09"\n${TIDY}FLAGS DCP\nINDEX 02 02:00:00\n\x1a`,
    ]
  ) assert.equal(tidied(text), TIDY, text);
});

Deno.test("a mistake in a sheet is named with its line", async () => {
  for (
    const [from, to, ...words] of [
      ["01:14:74", "01:14:75", "x.cue:6", "01:14:75"],
      ["01:14:74", "00:11:00", "x.cue:6", "not after"],
      ["00:12:00", "00:00:00", "x.cue:5", "not after track 1"],
      ["TRACK 02", "TRACK 03", "x.cue:4", "track 2 should"],
      ["TRACK 02", "TRACK two", "x.cue:4", "not a number"],
      ["MODE2/2352", "CDG", "x.cue:2", "CDG"],
      ["    INDEX 01 00:00:00", "", "track 1 has no INDEX 01"],
      ["    INDEX 01 01:14:74", "", "track 2 has no INDEX 01"],
      ["INDEX 00", "INDEX 01", "x.cue:6", "index 1 after index 1"],
      ["FILE", "REM", "x.cue:2", "before the first FILE"],
      [TIDY, `${TIDY}FILE "extra.bin" BINARY`, "extra.bin"],
      [TIDY, "", "no tracks"],
    ]
  ) await refuses(() => tidied(TIDY.replace(from, to)), ...words);
});

Deno.test("an old CloneCD file gives its tracks from the table of contents", () => {
  const entries = [["0xa0", 4, 6750], ["0x01", 4, 0], ["0x02", 0, 1125]]
    .map(([point, control, lba], i) => `[Entry ${i}]\nPoint=${point}\nControl=0x0${control}\nALBA=-150\nPLBA=${lba}\n`);
  assert.equal(
    formatCue(parseCloneCd(`[CloneCD]\nVersion=2\n${entries.join("")}`, "x.ccd", "x.img")).replace(/\s+/g, " "),
    'FILE "x.img" BINARY TRACK 01 MODE2/2352 INDEX 01 00:00:00 TRACK 02 AUDIO INDEX 01 00:15:00 ',
  );
});

Deno.test("a scrambled CloneCD image is refused", async () => {
  await refuses(() => parseCloneCd("[Disc]\nDataTracksScrambled=1\n", "x.ccd", "x.img"), "x.ccd:2", "scrambled");
});

Deno.test("any shuffle of a sheet's lines is a sound track list or a message", async () => {
  const lines = [...TIDY.split("\n"), "PREGAP 00:02:00", 'FILE "b" WAVE', "INDEX", "TRACK", "FILE", "TRACK 3 AUDIO"];
  const edits = fc.array(fc.tuple(fc.nat(6), fc.nat(1), fc.constantFrom(...lines)), { maxLength: 3 });
  await fc.assert(
    fc.property(edits, (changes) => {
      const text = TIDY.split("\n");
      for (const [at, removed, line] of changes) text.splice(at, removed, line);
      try {
        const starts = parseCue(text.join("\n"), "x.cue").flatMap(({ marks }) => marks).filter(({ index }) => index);
        assert.deepEqual(starts.map(({ track }) => track.number), starts.map((_, i) => i + 1));
      } catch (error) {
        if (!(error instanceof BuildError)) throw error;
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
