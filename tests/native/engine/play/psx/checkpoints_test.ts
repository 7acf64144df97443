// PsyDoom's own record of where demos leave the player on two discs made from Freedoom.
import assert from "node:assert/strict";
import { players } from "../../../../../native/engine/play/player.ts";
import { playInDeno } from "../../../../../native/hosts/headless/in_deno.ts";
import { bootEngine, runTics } from "../../../../support/engine.ts";
import { playback, playNative, traceLines } from "../../../../support/native.ts";
import { samplePack } from "../../../../support/psx.ts";
import { needsShared, sharedData } from "../../../../support/shared.ts";

async function recordings() {
  const { demos } = JSON.parse(Deno.readTextFileSync(sharedData("psx-samples/expected.json")));
  const played = Object.entries(demos).filter(([, { playedOn }]) => playedOn);
  assert.equal(played.length, 8);
  return await Promise.all(played.map(async ([name, { playedOn, playerAfterFrames }]) => ({
    name,
    files: [await samplePack(playedOn.replace(".zip", ""))],
    demo: Deno.readFileSync(sharedData(`psx-samples/demos/${name}`)),
    checkpoints: Object.entries(playerAfterFrames),
  })));
}

const HOSTS = {
  "in Deno": playInDeno,
  "natively": playNative,
  "in the checked build": (session) => playNative(session, { checks: "all" }),
};

for (const [where, play] of Object.entries(HOSTS)) {
  Deno.test(`PlayStation demos meet every checkpoint ${where}`, needsShared, async () => {
    for (const { name, files, demo, checkpoints } of await recordings()) {
      const { log, failure } = await play({ files, stored: playback({ demo }) });
      assert.equal(failure, undefined, name);
      const lines = traceLines(log);
      for (const [frame, { x, y, z, angle, momx, momy, momz, health, armorpoints }] of checkpoints) {
        assert.equal(lines[frame - 1], [frame, x, y, z, angle, momx, momy, momz, health, armorpoints].join(" "), name);
      }
    }
  });
}

Deno.test(
  "ammunition and scores meet them too, though the game is saved and loaded on the way",
  needsShared,
  async () => {
    for (const { name, files, demo, checkpoints } of await recordings()) {
      bootEngine({
        files,
        stored: new Map([["a.lmp", demo]]),
        launch: { demo: "a.lmp", trace_every: 1, reload_every: 37 },
      });
      let done = 0;
      for (const [frame, { x, ammo, killcount, itemcount, secretcount }] of checkpoints) {
        runTics(frame - done);
        done = frame;
        const [{ thing, ammo: rounds, kills, items, secrets }] = players;
        assert.deepEqual(
          [thing.x, [...rounds], kills, items, secrets],
          [x, ammo, killcount, itemcount, secretcount],
          name,
        );
      }
    }
  },
);

Deno.test("a snapshot taken in a PlayStation demo in Deno continues identically natively", needsShared, async () => {
  const { files, demo } = (await recordings()).find(({ name }) => name === "FDOOM_NTSC_MOUSE_MAP02.LMP");
  const session = { files, stored: playback({ demo }) };
  const whole = playInDeno({ ...session, saveAt: 400 });
  const rest = await playNative({ ...session, load: { at: 0, snapshot: whole.snapshot } });
  assert.ok(traceLines(rest.log).length > 500);
  assert.deepEqual(traceLines(rest.log), traceLines(whole.log).slice(400));
});
