import assert from "node:assert/strict";
import { asBytes } from "../../../../native/engine/core/intrinsics.ts";
import { Score } from "../../../../native/engine/audio/synth/score.ts";
import { findLump, readLump } from "../../../../native/engine/data/wad.ts";
import { busySong, genmidi } from "./lumps.ts";
import { closeness, needsNuked, playOnBoth } from "./nuked.ts";
import { open } from "./support.ts";

const bytes = (lump: number[]) => asBytes(Uint8Array.from(lump));

/** A plain sine on voice 0 with some registers changed, let go after 0.3 s. */
function noteWith(changes: Record<number, number>) {
  const registers = {
    0x20: 0x21,
    0x23: 0x21,
    0x40: 63,
    0x60: 0xf0,
    0x63: 0xf0,
    0x83: 6,
    0xa0: 0x44,
    0xc0: 0x30,
    ...changes,
  };
  return closeness(playOnBoth(bytes([]), false, 0.45, ({ chip }, block) => {
    if (block === 8) { for (const [register, value] of Object.entries(registers)) chip.write(Number(register), value); }
    if (block === 8 || block === 124) chip.write(0xb0, block === 8 ? 0x32 : 0x12);
  }));
}

Deno.test("each feature of an operator gives Nuked OPL3's waveform", needsNuked, () => {
  const each = (count: number, changes: (n: number) => Record<number, number>) =>
    Array.from({ length: count }, (_, n) => changes(n));
  const cases = [
    ...each(8, (wave) => ({ 0xe3: wave })),
    ...each(16, (multiple) => ({ 0x23: 0x20 | multiple })),
    ...each(4, (scale) => ({ 0x43: scale << 6 | 5 })),
    ...each(9, (rate) => ({ 0x63: 6 + rate << 4 })),
    ...each(6, (rate) => ({ 0x63: 0xf3 + rate, 0x83: 0x46 })),
    ...each(5, (feedback) => ({ 0x40: 20, 0xc0: 0x30 | feedback << 1 })),
    ...[0xa1, 0x61, 0x01, 0x31].map((character) => ({ 0x23: character, 0x63: 0xa4, 0x83: 0x14 })),
    { 0x20: 0x23, 0x40: 4, 0xc0: 0x35 },
  ];
  for (const changes of cases) {
    const { level, waveform } = noteWith(changes);
    assert.ok(Math.abs(level) < 0.3 && waveform > 0.99, JSON.stringify({ changes, level, waveform }));
  }
});

Deno.test("songs are close to Nuked OPL3 in level, spectrum and waveform", needsNuked, () => {
  open(Deno.readFileSync("/usr/share/games/doom/freedoom1.wad"));
  const [instruments, song] = ["GENMIDI", "D_E1M1"].map((name) => readLump(findLump(name)));
  for (
    const [genmidiLump, lump, stereo] of [[instruments, song, false], [
      bytes(genmidi()),
      bytes(busySong().mus),
      true,
    ]] as const
  ) {
    const score = new Score();
    score.open(lump);
    const found = closeness(playOnBoth(genmidiLump, stereo, 4, (driver) => score.playBlock(driver, true)));
    assert.ok(Math.abs(found.level) < 0.2 && found.bands < 0.7 && found.waveform > 0.9, JSON.stringify(found));
  }
});
