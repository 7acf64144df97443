import assert from "node:assert/strict";
import type { Game } from "../../../assets/disc/games.ts";
import { psyDoomEntries } from "../../../assets/disc/psydoom.ts";
import { openRip } from "../../../assets/disc/rip.ts";
import { dataTrack, masterDisc, type RipForm, tone, writeRip } from "../../support/disc.ts";
import { assertSameBytes, bytesOf, scratch } from "./helpers.ts";

// Long enough for a CHD's track to be unpacked in more than one window.
const DISC = masterDisc("doom", { audio: [tone(151), tone(30, 90)] });

async function entriesOf(path: string, game: Game = "doom") {
  await using disc = await openRip(path);
  const entries: Record<string, Uint8Array> = {};
  for (const { name, contents } of await psyDoomEntries(disc, game)) entries[name] = await bytesOf(contents);
  return entries;
}

Deno.test("the archive has a fresh ASCII sheet and one bin for each track", async () => {
  using root = scratch();
  const entries = await entriesOf(await writeRip(root.path, DISC, { name: "Édition" }));
  assert.deepEqual(Object.keys(entries), ["Doom.cue", "Track01.bin", "Track02.bin", "Track03.bin"]);
  assert.deepEqual(new TextDecoder().decode(entries["Doom.cue"]).split("\r\n"), [
    'FILE "Track01.bin" BINARY',
    "  TRACK 01 MODE2/2352",
    "    INDEX 01 00:00:00",
    'FILE "Track02.bin" BINARY',
    "  TRACK 02 AUDIO",
    "    INDEX 00 00:00:00",
    "    INDEX 01 00:02:00",
    'FILE "Track03.bin" BINARY',
    "  TRACK 03 AUDIO",
    "    INDEX 00 00:00:00",
    "    INDEX 01 00:02:00",
    "",
  ]);
  assertSameBytes(entries["Track01.bin"], dataTrack(DISC));
  assertSameBytes(entries["Track03.bin"], Deno.readFileSync(root.at("Édition (Track 3).bin")));
});

Deno.test("each variant of the program gets the sheet name that it was compiled with", async () => {
  using root = scratch();
  const cue = await writeRip(root.path, DISC);
  assert.ok("FinalDoom.cue" in await entriesOf(cue, "final_doom"));
  assert.ok("PSXDOOM_BETA_4.cue" in await entriesOf(cue, "master_edition"));
});

Deno.test("every lossless form of one disc gives the same archive", async () => {
  using root = scratch();
  const expected = await entriesOf(await writeRip(root.path, DISC));
  const forms: RipForm[] = [
    { singleBin: true },
    { audioFormat: "flac" },
    { mode: "MODE2/2336" },
    { container: "zip", singleBin: true },
    { container: "chd" },
  ];
  const paths = await Promise.all(forms.map((form, i) => writeRip(root.at(String(i)), DISC, form)));

  const unstored = await writeRip(root.at("unstored"), DISC);
  Deno.writeTextFileSync(
    unstored,
    Deno.readTextFileSync(unstored).replace(/INDEX 00.*\s*INDEX.*/g, "PREGAP 0:2:0\nINDEX 1 0:0:0"),
  );
  DISC.audio.forEach((pcm, i) => Deno.writeFileSync(root.at("unstored", `Disc (Track ${i + 2}).bin`), pcm));

  for (const path of [...paths, unstored]) {
    const entries = await entriesOf(path);
    for (const name in expected) assertSameBytes(entries[name], expected[name]);
  }
});

Deno.test("a restored sector header has the address in decimal digits", async () => {
  using root = scratch();
  const entries = await entriesOf(await writeRip(root.path, DISC, { mode: "MODE2/2336" }));
  const header = entries["Track01.bin"].subarray(16 * 2352).subarray(0, 16);
  assert.equal(header.toHex(), "00ffffffffffffffffffff0000021602");
});
