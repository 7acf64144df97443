import assert from "node:assert/strict";
import * as fc from "fast-check";
import { MapInfo } from "../../../assets/psx/map_info.ts";
import { BuildError } from "../../../pipeline/errors.ts";
import { MASTER_EDITION_INFO } from "../../support/psx_disc.ts";

const WHOLE = Object.values(MASTER_EDITION_INFO).join("\n");

function read(source) {
  const info = new MapInfo();
  info.read(source, "INFO.TXT");
  return info.finish();
}

Deno.test("line ends, the case of keys, equals signs and comments change nothing", () => {
  const variants = [
    WHOLE.replaceAll("\n", "\r\n"),
    WHOLE.replaceAll("\n", "\r"),
    WHOLE.replaceAll("Music", "MUSIC").replaceAll("Map ", "map "),
    WHOLE.replaceAll(" = ", " "),
    WHOLE.replaceAll(" = ", "=").replaceAll("{", "{/* a\n} */").replaceAll("1FFF", "1FFF// {\n"),
  ];
  for (const variant of variants) assert.deepEqual(read(variant), read(WHOLE));
});

Deno.test("a line with an unknown key is passed over, with any block that it opens", () => {
  const disc = read('Movie "A" {\n Map 9 "Inside" { }\n}\nMap 1 "Kept" {\n Fog = 3 Music = 9\n Music = 4 }');
  assert.deepEqual(disc.maps.map(({ name, music }) => [name, music]), [["Kept", 4]]);
});

Deno.test("episodes, credits and animations are rows whose last values may be left out", () => {
  const disc = read(`GameInfo {
    Episodes {
      "One" 1 "LOGO1" 22 60 30
      "Two" 5
      "Three" 9
    }
    Credits { "BACK1" 18 "WORDS1" 19 -4 true  "BACK2" 1 "WORDS2" 2 }
  }
  FAnimPic "OOZE1" "OOZE4" 3`);
  assert.deepEqual(disc.episodes.map(({ name, logo }) => [name, ...Object.values(logo)]), [
    ["One", "LOGO1", 22, 60, 30],
    ["Two", "DOOM", 21, 75, 20],
    ["Three", "DOOM", 21, 75, 20],
  ]);
  assert.deepEqual(disc.credits.map(({ words, additive }) => [words.lump, words.x, additive]), [
    ["WORDS1", -4, true],
    ["WORDS2", 0, false],
  ]);
  assert.deepEqual({ ...disc.animations[0] }, { first: "OOZE1", last: "OOZE4", isFlat: true, mask: 3 });
});

Deno.test("a mistake is reported with its line", () => {
  assert.throws(
    () => read('\nMap 1 "A" {\nReverbMode = 12 }'),
    /INFO.TXT:3: a number from 0 to 9 is needed where it has 12/,
  );
  assert.throws(() => read('Map 1 "A" { Music = 1'), /INFO.TXT:1: } is needed where it has the end of the file/);
});

Deno.test("a file that is cut or shuffled is read, or refused in words", () => {
  const pieces = fc.array(fc.constantFrom(...WHOLE.split(/(?=\s)/), "}", '"', "/*"), { maxLength: 60 });
  fc.assert(
    fc.property(fc.nat(WHOLE.length), pieces, (cut, rest) => {
      try {
        assert.ok(read(WHOLE.slice(0, cut) + rest.join("")).episodes.length > 0);
      } catch (error) {
        assert.ok(error instanceof BuildError, error);
      }
    }),
    { seed: 5, numRuns: 300 },
  );
});
