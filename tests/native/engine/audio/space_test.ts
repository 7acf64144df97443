import assert from "node:assert/strict";
import { playSound } from "../../../../native/engine/audio/effects.ts";
import { hearing } from "../../../../native/engine/audio/hearing.ts";
import { ACOUSTICS } from "../../../../native/engine/audio/mix/reverb_presets.ts";
import { detour, LONGEST_DETOUR } from "../../../../native/engine/audio/space/detour.ts";
import { Room, ROOM_NAMES } from "../../../../native/engine/audio/space/room.ts";
import { roomAround, setMapRoom } from "../../../../native/engine/audio/space/rooms.ts";
import { findFlat, findLump } from "../../../../native/engine/data/wad.ts";
import { level } from "../../../../native/engine/play/level.ts";
import { sectors } from "../../../../native/engine/play/sector.ts";
import { Sound } from "../../../../native/engine/rules/sounds.ts";
import { Option, setOption } from "../../../../native/engine/settings/options.ts";
import { noise, soundOf } from "./lumps.ts";
import { bandPower, correlation, decibels, energy, peak, spectrum } from "./signal.ts";
import { addWall, put } from "./stage.ts";
import { listen, open } from "./support.ts";

const hiss = noise(0.3);
const detourTo = (x: number, y: number) => detour(0, 0, x << 16, y << 16);

function addBox(width: number, depth: number) {
  const [x, y] = [width / 2, depth / 2];
  for (const [x1, y1, x2, y2] of [[-x, -y, x, -y], [x, -y, x, y], [x, y, -x, y], [-x, y, -x, -y]]) {
    addWall(x1, y1, x2, y2);
  }
}

Deno.test("there is no detour over open ground", () => {
  open({});
  for (let turn = 0; turn < 6.28; turn += 0.1) assert.equal(detourTo(1100 * Math.cos(turn), 1100 * Math.sin(turn)), 0);
});

Deno.test("the detour round a wall is the true one, to within an eighth of the way and a cell", () => {
  for (const [east, north] of [[1, 0], [0, -1], [-0.6, 0.8]]) {
    for (const reach of [100, 200, 280]) {
      open({});
      const [x, y] = [150 * east, 150 * north];
      addWall(x - reach * north, y + reach * east, x + reach * north, y - reach * east);
      const way = 2 * Math.hypot(150, reach);
      const error = detourTo(2 * x, 2 * y) - (way - 300);
      assert.ok(Math.abs(error) <= way / 8 + 32, `${[east, north, reach, error]}`);
    }
  }
});

Deno.test("a shut door is a wall until it opens", () => {
  open({});
  addWall(100, -1500, 100, 1500, 1);
  assert.equal(detourTo(300, 0), LONGEST_DETOUR);
  assert.equal(detourTo(108, 0), 0, "the door's own sound");
  sectors[1].ceiling = 8 << 16;
  assert.equal(detourTo(300, 0), 0);
});

Deno.test("a longer detour takes more treble, and leaves the bass", () => {
  const losses = (reach: number, occlusion: number) => {
    const [clear, blocked] = [false, true].map((walled) => {
      open({ DSPISTOL: hiss });
      setOption(Option.Occlusion, occlusion);
      if (walled) addWall(100, -reach, 100, reach);
      playSound(Sound.Pistol, put(2, 200, 0));
      return spectrum(listen(0.3).left, 1000, 8192);
    });
    return [300, 5000, 15000].map((hertz) =>
      decibels(bandPower(clear, 44100, 0.9 * hertz, 1.1 * hertz) / bandPower(blocked, 44100, 0.9 * hertz, 1.1 * hertz))
    );
  };
  assert.deepEqual(losses(1500, 0), [0, 0, 0]);
  const [corner, sealed] = [losses(130, 1), losses(1500, 1)];
  assert.ok(sealed[0] < 0.3 && Math.abs(sealed[1] - 10) < 0.5 && sealed[2] > 18, `${sealed}`);
  assert.ok(corner[2] > 2 && corner[2] < sealed[2] - 2, `${corner}`);
});

Deno.test("the room follows the size of the space, unless the edition sets it", () => {
  const roomOf = (width: number, depth: number, prepare = () => {}) => {
    open({ E1M1: [], F_START: [], FLOOR: [0], F_SKY1: [0], F_END: [] });
    level.lump = findLump("E1M1");
    addBox(width, depth);
    prepare();
    return ROOM_NAMES[roomAround(put(0, 0, 0))];
  };
  const rooms = [roomOf(128, 192), roomOf(900, 128), roomOf(512, 384), roomOf(1024, 1024), roomOf(2048, 3000)];
  assert.deepEqual(rooms, ["closet", "corridor", "chamber", "hall", "hangar"]);
  assert.equal(roomOf(512, 384, () => sectors[0].ceilingFlat = findFlat("F_SKY1")), "outdoors");
  assert.equal(roomOf(512, 384, () => assert.ok(setMapRoom("e1m1", "Cave") && setMapRoom("E1M2", "dry"))), "cave");
  assert.equal(setMapRoom("E1M1", "bathroom"), false);
});

function ring(room: Room, lump: number[], seconds: number, rate: number) {
  open({ E1M1: [], DSPISTOL: lump });
  level.lump = findLump("E1M1");
  setMapRoom("E1M1", ROOM_NAMES[room]);
  setOption(Option.Reverb, 1);
  setOption(Option.SoundVolume, 15);
  playSound(Sound.Pistol, put(0, 0, 0));
  return listen(seconds, rate);
}

/** The time to fall 60 dB in a band, from the fall between 5 and 25 dB of the energy that is still to come. */
function decayTime(samples: Int16Array, rate: number, low: number, high: number) {
  const toCome = [0];
  for (let start = samples.length - 512; start > 0.15 * rate; start -= 128) {
    toCome.unshift(toCome[0] + bandPower(spectrum(samples, start, 512), rate, low, high));
  }
  const reaches = (fall: number) => toCome.findIndex((rest) => decibels(toCome[0] / rest) > fall) * 128 / rate;
  return 3 * (reaches(25) - reaches(5));
}

Deno.test("the reverb decays in its preset's time, and the treble sooner", () => {
  for (
    const [room, rate] of [[Room.Closet, 96000], [Room.Chamber, 44100], [Room.Cave, 22050], [
      Room.Hangar,
      32728,
    ]] as const
  ) {
    const { decayTime: seconds, decayHfRatio } = ACOUSTICS[room];
    const { left } = ring(room, noise(0.05), 0.2 + seconds, rate);
    const [bass, treble] = [decayTime(left, rate, 150, 900), decayTime(left, rate, 9000, 11000)].map((time) =>
      time / seconds
    );
    assert.ok(Math.abs(bass - 1) < 0.1, `${Room[room]}: ${bass}`);
    assert.ok(treble > 0.9 * decayHfRatio && treble < decayHfRatio + 0.2, `${Room[room]}: ${treble}`);
  }
});

Deno.test("the first reflection comes after the predelay, and the tail differs between the ears", () => {
  const click = soundOf([1, ...Array(40).fill(0)], 44100);
  const { left } = ring(Room.Hall, click, 0.1, 44100);
  assert.ok(Math.abs(left.findIndex((sample, i) => i > 0 && sample !== 0) / 44100 - 0.02) < 0.0002);
  const tail = ring(Room.Hall, noise(0.05), 1, 44100);
  assert.ok(Math.abs(correlation(tail.left.subarray(8820), tail.right.subarray(8820))) < 0.3);
});

Deno.test("the tail ends in exact silence", () => {
  const { left, right } = ring(Room.Chamber, hiss, 4, 22050);
  assert.ok(energy(left, 22050, 24000) > 0);
  assert.equal(peak(left.subarray(3 * 22050)) + peak(right.subarray(3 * 22050)), 0);
});

Deno.test("menus and pickups stay dry", () => {
  open({ DSPISTOL: hiss });
  setOption(Option.Reverb, 1);
  hearing.room = Room.Cave;
  playSound(Sound.Pistol, null);
  assert.equal(peak(listen(0.6).left.subarray(0.31 * 44100)), 0);
});
