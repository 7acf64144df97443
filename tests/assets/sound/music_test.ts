import assert from "node:assert/strict";
import { renderEffect, renderMusic } from "../../../assets/sound/music.ts";
import { BuildError } from "../../../pipeline/errors.ts";
import { ascii, genmidi, midi, soundOf, wadOf } from "../../native/engine/audio/lumps.ts";
import { pitch, sides } from "../../native/engine/audio/signal.ts";

const path = Deno.makeTempFileSync({ suffix: ".wad" });
addEventListener("unload", () => Deno.removeSync(path));
Deno.writeFileSync(
  path,
  wadOf({
    GENMIDI: genmidi(),
    D_A: midi([[0, 0x90, 69, 127]]),
    D_OGG: ascii("OggS"),
    DSSTEP: soundOf([...Array(20).fill(1), ...Array(20).fill(-1)], 8000),
  }),
);

Deno.test("a song is rendered for as long as is asked", () => {
  const { pcm, rate, channels } = renderMusic(path, "d_a", 0.5);
  assert.equal(pcm.length, 0.5 * rate * channels * 2);
  assert.ok(Math.abs(pitch(sides(new Int16Array(pcm.buffer)).left, 0, rate) - 440) < 4);
});

Deno.test("an effect keeps its rate and loses its padding", () => {
  const { pcm, rate, channels } = renderEffect(path, "DSSTEP", 3);
  assert.deepEqual([rate, channels, [...new Int16Array(pcm.buffer)]], [8000, 1, [
    ...Array(20).fill(32512),
    ...Array(20).fill(-32512),
  ]]);
});

Deno.test("a missing or foreign lump is refused in words", () => {
  const refusal = (cause: RegExp) => (error: unknown) =>
    error instanceof BuildError && error.problem.file === path && cause.test(error.problem.cause);
  assert.throws(() => renderMusic(path, "D_NONE", 1), refusal(/no lump D_NONE/));
  assert.throws(() => renderMusic(path, "D_OGG", 1), refusal(/D_OGG is not a MUS or MIDI song/));
  assert.throws(() => renderEffect(path, "D_A", 1), refusal(/D_A .* not a sound/));
});
