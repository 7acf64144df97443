import assert from "node:assert/strict";
import { channels, WHOLE } from "../../../../native/engine/audio/channels.ts";
import { song } from "../../../../native/engine/audio/music.ts";
import { soundLump } from "../../../../native/engine/audio/sound_lumps.ts";
import { Option, resetOptions, setOption } from "../../../../native/engine/settings/options.ts";
import { time } from "../../../../native/hosts/gamewave/console.ts";
import { followChannels, openEffects } from "../../../../native/hosts/gamewave/effects.ts";
import { followSong } from "../../../../native/hosts/gamewave/music.ts";
import { writeZwf } from "../../../../targets/gamewave/formats/zwf.ts";
import { connect } from "./support.ts";

/** Sound n is lump n, and lasts n tenths of a second. */
const SOUNDS = Array.from({ length: 30 }, (_, index) => index + 1);
const wave = connect([
  ...SOUNDS.flatMap((sound) => {
    Object.assign(soundLump(sound), { lump: sound, rate: 11025, length: Math.floor(1102.5 * sound) });
    const file = writeZwf(new Int16Array(4410 * sound));
    return [1, 2, 3, 4, 5].map((level) => [`/data/sounds/${sound}_${level}.zwf`, file]);
  }),
  ["/data/music/7.mpg", new Uint8Array()],
]);
openEffects(5);

/** Each row is one tic's new sound and its loudness. Returns what the console played. */
function play(rows, volume = 15) {
  time.Sleep(10000);
  setOption(Option.SoundVolume, volume);
  const before = wave.effects.played.length;
  for (const [tic, [sound, loudness]] of rows.entries()) {
    const channel = channels[tic % channels.length];
    Object.assign(channel, { sound, loudness: Math.floor(loudness * WHOLE), serial: channel.serial + 1 });
    followChannels();
    time.Sleep(29);
  }
  return wave.effects.played.slice(before).map(({ name }) => name.replace(".zwf", ""));
}

Deno.test("the nearest of five volumes is played, or none", () => {
  const heard = (volume) => play([1, 0.8, 0.3, 0.2, 0.03, 0.01].map((loudness) => [1, loudness]), volume);
  assert.deepEqual(heard(15), ["1_5", "1_4", "1_3", "1_2", "1_1"]);
  assert.deepEqual(heard(8), ["1_4", "1_3", "1_2", "1_2"]);
  assert.deepEqual(heard(0), []);
});

Deno.test("a din never has more than eight sounds, nor more loaded than their budget", () => {
  const before = wave.machine.heap.size;
  const played = play(
    Array.from({ length: 2000 }, (_, tic) => [1 + tic * 7 % (tic < 500 ? 9 : 30), 1 / (1 + tic % 4)]),
  );
  assert.equal(wave.effects.mostAtOnce, 8);
  assert.ok(played.length > 200, `${played.length} played`);
  assert.ok(wave.machine.heap.peak - before <= 640 * 1024);
});

Deno.test("a gun that fires on leaves voices for other sounds", () => {
  assert.equal(play([...Array(100).fill([10, 1]), [2, 1]]).at(-1), "2_5");
});

Deno.test("the movie follows the song, its pauses and the music volume", () => {
  const after = (change) => (change(), followSong(), [wave.movies.state, wave.movies.loops]);
  resetOptions();
  assert.deepEqual(after(() => Object.assign(song, { lump: 7, looping: true, serial: 1 })), ["playing", true]);
  assert.deepEqual(after(() => song.paused = true), ["paused", true]);
  assert.deepEqual(after(() => song.paused = false), ["playing", true]);
  assert.deepEqual(after(() => setOption(Option.MusicVolume, 0)), ["paused", true]);
  assert.deepEqual(after(() => Object.assign(song, { looping: false, serial: 2 })), ["stopped", true]);
  assert.deepEqual(after(() => setOption(Option.MusicVolume, 1)), ["playing", false]);
  assert.deepEqual(after(() => Object.assign(song, { lump: 8, serial: 3 })), ["stopped", false]);
});
