import assert from "node:assert/strict";
import { playInDeno } from "../../../native/hosts/headless/in_deno.ts";
import { checkDemos } from "../../support/demos.ts";
import { FREEDOOM1, FREEDOOM2, playback, playNative, traceLines } from "../../support/native.ts";
import { needsShared } from "../../support/shared.ts";

// `deno task test:demos` plays every demo in every way, which takes some minutes.
const SAMPLE = Deno.env.has("ALL_DEMOS") ? /./ : /^(freedoom|are0[1-4]|line05|coop01|alt01|tour0[17]|map30b)/;
/** Drawing and mixing must change nothing, and break no promise. */
const SEEN_AND_HEARD = Deno.env.has("ALL_DEMOS") ? { draw: true, sampleRate: 22050 } : { shotEvery: 7 };
const checked = (session) => playNative(session, { checks: "all" });

Deno.test("each Freedoom's first demo ends where the original's playing of it does", () => {
  const lastLine = (wad) =>
    traceLines(playInDeno({ files: [wad], stored: playback({ demo: "DEMO1", every: 1e6 }) }).log);
  assert.deepEqual(lastLine(FREEDOOM1), [
    "1531 10 -61866257 -22018507 -16777216 1025757611 0 0 19 9 0 321 2680547870 2033739935",
  ]);
  assert.deepEqual(lastLine(FREEDOOM2), [
    "1415 87 55573493 -5765089 2097152 843840511 0 64 11 4 0 383 3640295824 514040575",
  ]);
});

Deno.test("demos give their traces in Deno", needsShared, async () => {
  assert.ok(await checkDemos(SAMPLE, playInDeno) >= 18);
});

Deno.test("demos give their traces in Deno with a save and a load every 300 tics", needsShared, async () => {
  assert.ok(await checkDemos(SAMPLE, playInDeno, 300) >= 18);
});

Deno.test("all demos give their traces in the native build", needsShared, async () => {
  assert.ok(await checkDemos(/./, playNative) >= 209);
});

Deno.test(
  "all demos give their traces in the checked build, with a save and a load every 300 tics",
  needsShared,
  async () => {
    assert.ok(await checkDemos(/./, checked, 300) >= 209);
  },
);

Deno.test(
  "demos give their traces in the native build with saves, and in the checked build without",
  needsShared,
  async () => {
    assert.ok(await checkDemos(SAMPLE, playNative, 300) >= 18);
    assert.ok(await checkDemos(SAMPLE, (session) => checked({ ...session, ...SEEN_AND_HEARD })) >= 18);
  },
);
