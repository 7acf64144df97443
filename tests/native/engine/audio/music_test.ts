import assert from "node:assert/strict";
import { pauseMusic, playLevelMusic, playMusic, song } from "../../../../native/engine/audio/music.ts";
import { Driver } from "../../../../native/engine/audio/synth/driver.ts";
import { MOST_EVENTS_PER_BLOCK, Score } from "../../../../native/engine/audio/synth/score.ts";
import { asBytes } from "../../../../native/engine/core/intrinsics.ts";
import { content, Game } from "../../../../native/engine/data/game.ts";
import { lumpName } from "../../../../native/engine/data/wad.ts";
import { Option, setOption } from "../../../../native/engine/settings/options.ts";
import { ascii, busySong, genmidi, midi, mus, quantity } from "./lumps.ts";
import { bandPower, energy, peak, pitch, spectrum } from "./signal.ts";
import { listen, open } from "./support.ts";

const GENMIDI = genmidi();
const A440 = [0, 0x90, 69, 127];

function start(lump: number[], looping = false) {
  const log = open({ GENMIDI, D_SONG: lump });
  playMusic("D_SONG", looping);
  return log;
}

function hear(lump: number[], seconds: number) {
  start(lump);
  return listen(seconds).left;
}

const onset = (samples: Int16Array) => samples.findIndex((sample) => sample !== 0) / 44100;
const assertNear = (found: number, wanted: number, within: number) =>
  assert.ok(Math.abs(found - wanted) <= within, `${found} is not ${wanted}`);

Deno.test("notes are in tune at every rate", () => {
  for (const [key, hertz, rate] of [[45, 110, 22050], [69, 440, 32728], [76, 659.3, 44100], [105, 3520, 96000]]) {
    start(midi([[0, 0x90, key, 127]]));
    assertNear(pitch(listen(0.8, rate).left, 0, rate, 16384), hertz, hertz / 500 + rate / 32768);
  }
});

Deno.test("a bend spans two semitones, unless the song sets another range", () => {
  const down = [0, 0xe0, 0, 0];
  assertNear(pitch(hear(midi([[...A440, ...down]]), 0.2), 0, 44100), 392, 4);
  assertNear(pitch(hear(midi([[0, 0xb0, 101, 0, 0, 100, 0, 0, 6, 12, ...A440, ...down]]), 0.2), 0, 44100), 220, 4);
});

Deno.test("MUS and MIDI are told by their headers, and the same song sounds the same in both", () => {
  const { mus, midi } = busySong();
  const heard = hear(mus, 2.2);
  assert.ok(peak(heard) > 2000);
  assert.deepEqual(hear(midi, 2.2), heard);
  assert.deepEqual(hear([...ascii("RIFF....RMIDdata...."), ...midi], 2.2), heard);
});

Deno.test("songs keep time", () => {
  const note = A440.slice(1);
  assertNear(onset(hear(mus([0xd0, ...quantity(280), 0x10, 69]), 2.2)), 2, 0.004);
  const doubleSpeedAfterOneBeat = [...quantity(960), 0xff, 0x51, 3, 0x03, 0xd0, 0x90];
  assertNear(onset(hear(midi([doubleSpeedAfterOneBeat, [...quantity(2880), ...note]], 960), 1.2)), 1, 0.004);
  const millisecondsByFilm = (256 - 25) << 8 | 40;
  assertNear(onset(hear(midi([[...quantity(750), ...note]], millisecondsByFilm), 1)), 0.75, 0.004);
});

Deno.test("a song may be of any size", () => {
  const filler = 200_000;
  assertNear(
    pitch(hear(midi([[0, 0xf0, ...quantity(filler), ...Array(filler).fill(1), ...A440]]), 0.2), 0, 44100),
    440,
    4,
  );
  const score = new Score();
  const driver = new Driver();
  driver.reset(asBytes(Uint8Array.from(GENMIDI)), false);
  score.open(asBytes(Uint8Array.from(mus([...Array(filler).fill(0x50), 0x10, 69]))));
  while (!score.hasEnded()) score.playBlock(driver, false);
  assert.ok(driver.chip.quietness(0) < 64);
});

Deno.test("only a looping song comes round again", () => {
  const blip = midi([[...A440, 14, 69, 0, 56, 0xff, 1, 0]]);
  for (const looping of [false, true]) {
    start(blip, looping);
    const later = listen(0.7).left.subarray(17640);
    if (looping) assertNear(onset(later), 0.1, 0.006);
    else assert.equal(peak(later), 0);
  }
});

Deno.test("asking for the song that is looping does not restart it", () => {
  const whole = hear(busySong().mus, 0.4);
  start(busySong().mus, true);
  const first = listen(0.2).left;
  playMusic("D_SONG", true);
  assert.deepEqual(Int16Array.of(...first, ...listen(0.2).left), whole);
});

Deno.test("a pause is silent, and the song goes on from where it was", () => {
  start(midi([[70, ...A440.slice(1)]]));
  listen(0.2);
  pauseMusic(true);
  assert.equal(peak(listen(1).left), 0);
  pauseMusic(false);
  assertNear(onset(listen(1).left), 0.3, 0.008);
});

Deno.test("stereo music has eighteen voices and follows the pan, where otherwise there are nine in the middle", () => {
  const keys = Array.from({ length: 18 }, (_, i) => 66 + 2 * i);
  for (const stereo of [0, 1]) {
    start(midi([[0, 0xb0, 10, 0, ...keys.flatMap((key) => [0, 0x90, key, 60])]]));
    setOption(Option.StereoMusic, stereo);
    const { left, right } = listen(0.4);
    const power = spectrum(left, 4096, 8192);
    const powers = keys.map((key) => 440 * 2 ** ((key - 69) / 12)).map((hertz) =>
      bandPower(power, 44100, hertz - 15, hertz + 15)
    );
    assert.equal(powers.filter((each) => each > Math.max(...powers) / 10).length, stereo ? 18 : 9);
    assert.equal(energy(right), stereo ? 0 : energy(left));
  }
});

Deno.test("an empty or foreign lump is silent, and is logged once", () => {
  for (
    const lump of [[], ascii("ID3\x03" + "x".repeat(99)), ascii("RIFF....WAVEfmt " + "x".repeat(99)), ascii("MThd")]
  ) {
    const log = start(lump);
    listen(0.1);
    playMusic("D_SONG", false);
    assert.equal(peak(listen(0.1).left), 0);
    assert.deepEqual(log, ["The music lump D_SONG is not a MUS or MIDI song."]);
  }
});

Deno.test("a song that ends inside an event plays up to there, and is logged once", () => {
  const log = start(midi([[...A440, 14, 0xf0, 100, 1, 2, 3]]), true);
  assert.ok(peak(listen(0.5).left) > 1000);
  assert.deepEqual(log, ["The music lump D_SONG is cut short."]);
});

Deno.test("without whole instruments there is silence and a reason", () => {
  const log = open({ GENMIDI: GENMIDI.slice(0, -1), D_SONG: midi([A440]) });
  playMusic("D_SONG", true);
  assert.equal(peak(listen(0.1).left), 0);
  assert.deepEqual(log, ["The music lump D_SONG needs the GENMIDI lump, which is missing or damaged."]);
});

Deno.test("a block's work is bounded, even in a loop that takes no time", () => {
  for (const notes of [1, 5000]) {
    const score = new Score();
    const driver = new Driver();
    let played = 0;
    driver.noteOn = () => played++;
    score.open(asBytes(Uint8Array.from(midi([Array(notes).fill(A440).flat()]))));
    for (let block = 0; block < 10; block++) score.playBlock(driver, true);
    assert.equal(played, 10 * Math.min(notes, MOST_EVENTS_PER_BLOCK));
  }
});

Deno.test("each map has its song", () => {
  open(Object.fromEntries(["D_E2M3", "D_E3M4", "D_E4M2", "D_RUNNIN", "D_ULTIMA"].map((name) => [name, []])));
  const maps = [[Game.Ultimate, 2, 3], [Game.Ultimate, 4, 1], [Game.Ultimate, 4, 2], [Game.Doom2, 1, 1], [
    Game.Doom2,
    1,
    32,
  ]];
  const songs = maps.map(([game, episode, map]) => {
    content.game = game;
    playLevelMusic(episode, map);
    return lumpName(song.lump);
  });
  assert.deepEqual(songs, ["D_E2M3", "D_E3M4", "D_E4M2", "D_RUNNIN", "D_ULTIMA"]);
});
