import assert from "node:assert/strict";
import { setListeners, tickAudio } from "../../../../native/engine/audio/audio.ts";
import { channels } from "../../../../native/engine/audio/channels.ts";
import {
  playPrivateSound,
  playSectorSound,
  playSound,
  stopAllSounds,
  stopSound,
} from "../../../../native/engine/audio/effects.ts";
import { cosmeticDice, dice } from "../../../../native/engine/core/random.ts";
import { terms } from "../../../../native/engine/play/level.ts";
import { players } from "../../../../native/engine/play/player.ts";
import { sectors } from "../../../../native/engine/play/sector.ts";
import { Life } from "../../../../native/engine/play/thing.ts";
import { Sound } from "../../../../native/engine/rules/sounds.ts";
import { ascii, sceneLumps, soundOf, tone } from "./lumps.ts";
import { energy, peak, pitch } from "./signal.ts";
import { put, startScene } from "./stage.ts";
import { hearFight, listen, open } from "./support.ts";

const beep = tone(1000, 1);
const lumps = { DSPISTOL: beep, DSPOSACT: beep, DSTELEPT: beep, DSSHOTGN: tone(2000, 1), DSSLOP: [] };
const playing = () => channels.filter(({ sound }) => sound !== Sound.None).map(({ sound }) => Sound[sound]);

/** Each ear's level, against that of a sound at the listener. */
function levels(play: () => void) {
  const [centre, placed] = [() => playSound(Sound.Pistol, null), play].map((start) => {
    open(lumps);
    start();
    return listen(0.2);
  });
  return [placed.left, placed.right].map((ear) => Number(Math.sqrt(energy(ear) / energy(centre.left)).toFixed(2)));
}
const levelsAt = (x: number, y: number) => levels(() => playSound(Sound.Pistol, put(2, x, y)));

Deno.test("a sound fades evenly between 200 and 1200 units", () => {
  assert.deepEqual([200, 700, 1100, 1200].map((x) => levelsAt(x, 0)), [[1, 1], [0.5, 0.5], [0.1, 0.1], [0, 0]]);
});

Deno.test("a sound to one side has seven eighths of its level in that ear", () => {
  assert.deepEqual([levelsAt(0, 100), levelsAt(0, -100), levelsAt(-100, 0)], [[1.75, 0.25], [0.25, 1.75], [1, 1]]);
});

Deno.test("on the eighth map nothing is out of earshot", () => {
  assert.deepEqual(levels(() => (terms.map = 8, playSound(Sound.Pistol, put(2, 9000, 0)))), [0.25, 0.25]);
});

Deno.test("a sector sounds from the middle of its bounds", () => {
  const door = { left: 600, right: 800, bottom: -50, top: 50 };
  assert.deepEqual(levels(() => playSectorSound(Sound.Pistol, Object.assign(sectors[1], door))), [0.5, 0.5]);
});

Deno.test("on a split screen the nearer player hears a sound", () => {
  const heard = levels(() => {
    setListeners(players[0], players[1]);
    put(1, 5000, 0);
    playSound(Sound.Pistol, put(2, 5000, 100));
  });
  assert.deepEqual(heard, [1.75, 0.25]);
});

Deno.test("another machine's player keeps their private sounds", () => {
  assert.deepEqual([0, 1].map((player) => levels(() => playPrivateSound(Sound.Pistol, players[player]))), [[1, 1], [
    0,
    0,
  ]]);
});

Deno.test("a sound follows its thing, and ends out of earshot", () => {
  open(lumps);
  playSound(Sound.Pistol, put(2, 0, 100));
  listen(0.1);
  put(2, 0, -100);
  const { left, right } = listen(0.2);
  assert.ok(energy(right) > 10 * energy(left));
  put(2, 0, -2000);
  tickAudio();
  assert.deepEqual(playing(), []);
});

Deno.test("a thing's new sound replaces its old one", () => {
  open(lumps);
  playSound(Sound.Pistol, put(2, 50, 0));
  playSound(Sound.Shotgn, put(2, 50, 0));
  assert.deepEqual(playing(), ["Shotgn"]);
  playSound(Sound.Slop, put(2, 50, 0));
  assert.deepEqual(playing(), []);
});

Deno.test("with every channel busy, the quietest sound of the lowest rank gives way", () => {
  open(lumps);
  for (let slot = 1; slot <= 8; slot++) playSound(Sound.Pistol, put(slot, slot === 3 ? 900 : 300, 0));
  playSound(Sound.Posact, put(9, 10, 0));
  playSound(Sound.Shotgn, put(10, 1000, 0));
  assert.deepEqual(playing(), Array(8).fill("Pistol"));
  playSound(Sound.Telept, put(11, 1100, 0));
  assert.deepEqual(playing(), Array(8).fill("Pistol").with(2, "Telept"));
});

Deno.test("channels come free without a mixer", () => {
  open(lumps);
  playSound(Sound.Pistol, null);
  for (let tic = 0; tic < 35; tic++) tickAudio();
  assert.deepEqual(playing(), ["Pistol"]);
  for (let tic = 0; tic < 3; tic++) tickAudio();
  assert.deepEqual(playing(), []);
});

Deno.test("a removed thing's sound does not pass to the next thing in its slot", () => {
  open(lumps);
  const thing = put(2, 0, 100);
  playSound(Sound.Pistol, thing);
  thing.life = Life.Removed;
  tickAudio();
  put(2, 0, -100).life = Life.Active;
  stopSound(thing);
  const { left, right } = listen(0.2);
  assert.ok(energy(left) > 10 * energy(right));
});

Deno.test("a sound that is cut off fades without a click", () => {
  for (const stop of [stopAllSounds, () => stopSound(put(0, 0, 0))]) {
    open({ DSPISTOL: soundOf(Array(11025).fill(1)) });
    playSound(Sound.Pistol, put(0, 0, 0));
    const level = listen(0.1).left.at(-1)!;
    stop();
    const after = [level, ...listen(0.1).left];
    assert.ok(level > 8000 && after.every((sample, i) => i === 0 || Math.abs(sample - after[i - 1]) < level / 100));
    assert.equal(after.at(-1), 0);
  }
});

Deno.test("sound rolls no dice", () => {
  open(sceneLumps());
  const before = [dice.position, cosmeticDice.position];
  startScene("D_MUS", 15);
  assert.ok(peak(hearFight(0, 20, 22050)) > 0);
  assert.deepEqual([dice.position, cosmeticDice.position], before);
});

Deno.test("each lump plays at its own rate", () => {
  for (const lumpRate of [8000, 11025, 17990, 22050, 44100, 48000]) {
    for (const rate of [22050, 32728, 96000]) {
      open({ DSPISTOL: tone(1000, 0.4, lumpRate) });
      playSound(Sound.Pistol, null);
      const { left } = listen(0.6, rate);
      assert.ok(Math.abs(pitch(left, 0, rate) - 1000) <= rate / 8192);
      assert.ok(Math.abs(left.findLastIndex((sample) => sample !== 0) / rate - 0.4) < 0.002);
    }
  }
});

Deno.test("a lump's padding is not played", () => {
  open({ DSPISTOL: soundOf(Array(500).fill(0)) });
  playSound(Sound.Pistol, null);
  assert.deepEqual(playing(), ["Pistol"]);
  assert.equal(peak(listen(0.2).left), 0);
});

Deno.test("a lump shorter than its header says plays as far as it goes", () => {
  open({ DSPISTOL: beep.slice(0, 1142), DSSHOTGN: beep });
  playSound(Sound.Pistol, null);
  assert.ok(Math.abs(listen(0.5).left.findLastIndex((sample) => sample !== 0) - 4410) < 40);
});

Deno.test("empty, tiny and foreign lumps, and numbers that are no sound, are silent", () => {
  const wave = [...ascii("RIFF\x24\x10\0\0WAVEfmt "), ...beep];
  const speaker = beep.with(0, 0);
  const noRate = beep.with(2, 0).with(3, 0);
  for (const lump of [[], [3, 0, 17, 43], soundOf(Array(16).fill(1)), wave, speaker, noRate, beep.with(7, 128)]) {
    open({ DSPISTOL: lump });
    for (const sound of [Sound.Pistol, Sound.Bfg, -5, 4000]) playSound(sound, null);
    assert.deepEqual([playing(), peak(listen(0.1).left)], [[], 0]);
  }
});
