import assert from "node:assert/strict";
import { describeAudio, mixAudio, MOST_AUDIO_WORDS } from "../../../../native/engine/audio/audio.ts";
import { playSound } from "../../../../native/engine/audio/effects.ts";
import { KNEE, limit } from "../../../../native/engine/audio/mix/limiter.ts";
import { playMusic } from "../../../../native/engine/audio/music.ts";
import { Sound } from "../../../../native/engine/rules/sounds.ts";
import { Archive } from "../../../../native/engine/save/archive.ts";
import { Option, setOption } from "../../../../native/engine/settings/options.ts";
import { genmidi, midi, sceneLumps, tone, wadOf } from "./lumps.ts";
import { bandPower, decibels, peak, spectrum } from "./signal.ts";
import { fight, put, startScene } from "./stage.ts";
import { FIGHT_ODDS, hearFight, listen, open } from "./support.ts";

const wad = wadOf(sceneLumps());

function snapshot() {
  const archive = new Archive();
  archive.startWriting(true);
  describeAudio(archive);
  return archive;
}

Deno.test("the output does not depend on how the host slices its calls", () => {
  open(wad);
  startScene("D_MIDI", 15);
  const whole = hearFight(0, 30, 44100);
  startScene("D_MIDI", 15);
  const sliced = new Int16Array(whole.length);
  for (let tic = 0; tic < 30; tic++) {
    fight(tic, FIGHT_ODDS);
    let at = tic * 1260;
    for (const frames of [1, 0, 127, tic, 128, 500 - tic, 504]) {
      mixAudio(sliced.subarray(2 * at), frames, 44100);
      at += frames;
    }
  }
  assert.deepEqual(sliced, whole);
});

Deno.test("a snapshot continues sample for sample, whatever was playing when it was loaded", () => {
  open(wad);
  for (
    const [song, extras, rate, tic] of [["D_MUS", 0, 32728, 23], ["D_MIDI", 15, 44100, 40], ["D_MUS", 6, 96000, 9], [
      "D_MIDI",
      0,
      22050,
      0,
    ]] as const
  ) {
    startScene(song, extras);
    hearFight(0, tic, rate);
    const archive = snapshot();
    const next = hearFight(tic, 20, rate);

    for (const otherRate of [rate, 48000]) {
      startScene(otherRate === rate ? song : "D_MUS", extras);
      hearFight(100, 12, otherRate);
      // Where things stand is the simulation's to restore.
      for (let slot = 0; slot < 16; slot++) put(slot, 0, 0);
      for (let before = 0; before < tic; before++) fight(before, FIGHT_ODDS);
      archive.startReading(true);
      describeAudio(archive);
      assert.deepEqual(hearFight(tic, 20, rate), next);
    }
  }
});

Deno.test("a snapshot takes under 800 words without reverb, and never more than is promised", () => {
  open(wad);
  startScene("D_MIDI", 0);
  hearFight(0, 20, 44100);
  assert.ok(snapshot().length < 800, `${snapshot().length}`);
  open({ ...sceneLumps(), D_MIDI: midi(Array(200).fill([0, 0x90, 60, 99])) });
  startScene("D_MIDI", 15);
  hearFight(0, 20, 96000);
  assert.ok(snapshot().length > 36000 && snapshot().length + 500 < MOST_AUDIO_WORDS, `${snapshot().length}`);
});

Deno.test("resampling keeps a tone's level and leaves its images 50 dB down", () => {
  for (const rate of [22050, 32728, 44100, 96000]) {
    const levels = [500, 3500].map((hertz) => {
      open({ DSPISTOL: tone(hertz, 0.5) });
      playSound(Sound.Pistol, null);
      const power = spectrum(listen(0.5, rate).left, 1000, 8192);
      const wanted = bandPower(power, rate, hertz - 100, hertz + 100);
      const images = decibels(bandPower(power, rate, 6500, rate / 2) / wanted);
      assert.ok(images < -50, `${[rate, hertz, images]}`);
      return decibels(wanted);
    });
    assert.ok(Math.abs(levels[0] - levels[1]) < 0.2);
  }
});

Deno.test("what lies above the output's band does not fold into it", () => {
  const [inside, above] = [3000, 17000].map((hertz) => {
    open({ DSPISTOL: tone(hertz, 0.5, 44100) });
    playSound(Sound.Pistol, null);
    return bandPower(spectrum(listen(0.5, 22050).left, 1000, 8192), 22050, 0, 11025);
  });
  assert.ok(decibels(above / inside) < -45);
});

Deno.test("the limiter is the identity up to three quarters, then monotonic, symmetric and smooth", () => {
  assert.equal(KNEE, 0.75 * 32768);
  for (let value = 1; value < 1 << 20; value++) {
    const [limited, rise] = [limit(value), limit(value) - limit(value - 1)];
    assert.ok(
      (value > KNEE || limited === value) && (rise === 0 || rise === 1) && limited <= 32767 &&
        limit(-value) === -limited,
    );
  }
  assert.equal(limit(KNEE + 50), KNEE + 50);
});

Deno.test("eight sounds at full volume clip only without the limiter", () => {
  const peaks = [1, 0].map((limiter) => {
    open({ DSPISTOL: tone(300, 0.2) });
    setOption(Option.SoundVolume, 15);
    setOption(Option.Limiter, limiter);
    for (let slot = 0; slot < 8; slot++) playSound(Sound.Pistol, put(slot, 0, 0));
    return peak(listen(0.2).left);
  });
  assert.ok(peaks[0] > 31000 && peaks[0] < 32500 && peaks[1] === 32768, `${peaks}`);
});

Deno.test("the song goes on through a change of rate", () => {
  open({ GENMIDI: genmidi(), D_SONG: midi([[70, 0x90, 69, 127]]) });
  playMusic("D_SONG", false);
  listen(0.4, 22050);
  assert.ok(Math.abs(listen(0.4, 96000).left.findIndex((sample) => sample !== 0) / 96000 - 0.1) < 0.01);
});

Deno.test("a rate out of range is refused in words", () => {
  open({});
  assert.throws(() => listen(0.1, 8000), /8000 Hz. Choose a rate from 22050 to 96000/);
});
