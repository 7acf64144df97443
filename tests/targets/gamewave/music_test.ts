import assert from "node:assert/strict";
import { run } from "../../../pipeline/process.ts";
import { withRunner } from "../../../pipeline/runner.ts";
import { file } from "../../../pipeline/step.ts";
import { planMovies } from "../../../targets/gamewave/music.ts";
import { genmidi, midi, quantity, wadOf } from "../../native/engine/audio/lumps.ts";
import { Folder } from "../../support/cli.ts";

/** A sine at 440 Hz. */
const note = (seconds) => midi([[0, 0x90, 69, 127, ...quantity(140 * seconds), 0x80, 69, 0]]);

Deno.test("each song is a retail-like movie, made again only when it changes", async () => {
  using folder = new Folder();
  async function record(songs) {
    const pack = file(folder.write("pack.wad", wadOf({ GENMIDI: genmidi(), ...songs })));
    const [ran, warnings] = [[], []];
    const observer = { started: (name) => ran.push(name), warned: (message) => warnings.push(message) };
    const movies = await withRunner({ cacheFolder: folder.path("cache"), observer }, async (runner) => {
      const planned = await planMovies({ edition: { id: "x", options: {} }, pack: () => pack }, runner);
      return await Promise.all(planned.map(({ movie }) => runner.resolve(movie)));
    });
    return { movies, warnings, songs: ran.filter((name) => name.includes(":D_")).sort() };
  }

  const { movies, warnings, songs } = await record({ D_ONE: note(3), D_NONE: midi([[]]), D_OGG: [1, 2, 3] });
  assert.deepEqual(songs, ["x:gamewave:D_NONE", "x:gamewave:D_ONE"]);
  assert.match(warnings.join(), /D_OGG is not a MUS or MIDI song/);

  const probed = await run("ffprobe", ["-v", "error", "-count_frames", "-show_streams", "-of", "json", movies[0]]);
  const [video, audio] = JSON.parse(new TextDecoder().decode(probed)).streams;
  const shape = { codec_name: "mpeg2video", width: 720, height: 480, field_order: "tt", display_aspect_ratio: "4:3" };
  assert.partialDeepStrictEqual(video, { ...shape, r_frame_rate: "30000/1001" });
  assert.ok(Math.abs(video.nb_read_frames - 90) <= 2, video.nb_read_frames);
  assert.partialDeepStrictEqual(audio, { codec_name: "mp2", sample_rate: "44100", channels: 2 });
  assert.deepEqual([...Deno.readFileSync(movies[0]).subarray(2048, 2053)].with(4, 0), [0, 0, 1, 0xba, 0]);

  const pcm = await run("ffmpeg", ["-v", "error", "-xerror", "-i", movies[0], "-ac", "1", "-f", "s16le", "-"]);
  const second = new Int16Array(pcm.buffer).subarray(44100, 88200);
  const cycles = second.filter((sample, at) => sample >= 0 && second[at - 1] < 0).length;
  assert.ok(Math.abs(cycles - 440) <= 2, `${cycles} Hz`);

  assert.deepEqual((await record({ D_NEW: note(1), D_ONE: note(3) })).songs, ["x:gamewave:D_NEW"]);
});
