import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readRange } from "../../../assets/byte_source.ts";
import { inspectRip } from "../../../assets/disc/inspect.ts";
import { openRip } from "../../../assets/disc/rip.ts";
import { run } from "../../../pipeline/process.ts";
import { dataTrack, masterDisc, tone, writeRip } from "../../support/disc.ts";
import { assertSameBytes, bytesOf, refuses, scratch } from "./helpers.ts";

const DISC = masterDisc("doom", { audio: [tone(20), tone(30, 90)] });
const DATA_SECTORS = DISC.data.length / 2048;
const DATA_TRACK = 'FILE "data.bin" BINARY\nTRACK 01 MODE2/2352\nINDEX 01 00:00:00\n';

/** A folder with data.bin, the given files and a sheet that goes on from the data track. */
function ripOf(rest: string, files: Record<string, Uint8Array>) {
  const root = scratch();
  for (const [name, bytes] of Object.entries({ "data.bin": dataTrack(DISC), ...files })) {
    Deno.writeFileSync(root.at(name), bytes);
  }
  Deno.writeTextFileSync(root.at("x.cue"), DATA_TRACK + rest);
  return { ...root, cue: root.at("x.cue") };
}

function edit(path: string, from: string | RegExp, to: string) {
  Deno.writeTextFileSync(path, Deno.readTextFileSync(path).replace(from, to));
}

Deno.test("a pregap left at the end of the previous file belongs to the next track", async () => {
  using rip = ripOf(
    'FILE "a.bin" BINARY\nTRACK 02 AUDIO\nINDEX 01 00:00:00\nTRACK 03 AUDIO\nINDEX 00 00:00:15\n' +
      'FILE "b.bin" BINARY\nINDEX 01 00:00:00\n',
    { "a.bin": tone(20), "b.bin": tone(30) },
  );
  await using disc = await openRip(rip.cue);
  const [, second, third] = disc.tracks;
  assert.deepEqual([second.sectors, third.storedPregap, third.sectors, third.lba], [15, 5, 30, DATA_SECTORS + 20]);
  assertSameBytes(await bytesOf(third.gap), tone(20).subarray(15 * 2352));
});

Deno.test("gaps that no file holds move the later tracks", async () => {
  using rip = ripOf('POSTGAP 00:01:00\nFILE "a.bin" BINARY\nTRACK 02 AUDIO\nPREGAP 00:02:00\nINDEX 01 00:00:00', {
    "a.bin": tone(20),
  });
  assert.equal((await inspectRip(rip.cue)).tracks[1].lba, DATA_SECTORS + 225);
});

Deno.test("one file may hold sectors of two sizes", async () => {
  using root = scratch();
  await using disc = await openRip(await writeRip(root.path, DISC, { singleBin: true, mode: "MODE1/2048" }));
  assertSameBytes(await bytesOf(disc.tracks[2].body), DISC.audio[1]);
});

Deno.test("a FILE line repeated for each track still means one file", async () => {
  using root = scratch();
  const cue = await writeRip(root.path, DISC, { singleBin: true });
  const before = await inspectRip(cue);
  edit(cue, /(?=TRACK 0[23])/g, 'FILE "Disc.bin" BINARY\n');
  assert.deepEqual(await inspectRip(cue), before);
});

Deno.test("MOTOROLA audio is byte-swapped, and bytes after the last whole sector are left out", async () => {
  using rip = ripOf('FILE "a.bin" MOTOROLA\nTRACK 02 AUDIO\nINDEX 01 00:00:00', {
    "a.bin": Buffer.concat([Buffer.from(tone(20)).swap16(), new Uint8Array(101)]),
  });
  await using disc = await openRip(rip.cue);
  assertSameBytes(await bytesOf(disc.tracks[1].body), tone(20));
  assertSameBytes(await readRange(disc.tracks[1].body, 101, 8), tone(20).subarray(101, 109));
});

Deno.test("audio that was recoded after the sheet was made is still found", async () => {
  using root = scratch();
  const cue = await writeRip(root.path, DISC, { audioFormat: "flac" });
  edit(cue, /flac" WAVE/g, 'bin" BINARY');
  await using disc = await openRip(cue);
  assertSameBytes(await bytesOf(disc.tracks[2].body), DISC.audio[1]);
  assert.deepEqual(disc.tools, ["ffmpeg"]);
});

Deno.test("mono audio at another rate becomes CD audio of the same length and level", async () => {
  using rip = ripOf('FILE "a.wav" WAVE\nTRACK 02 AUDIO\nINDEX 01 00:00:00', {});
  await run("ffmpeg", ["-f", "lavfi", "-i", "aevalsrc=0.25:s=22050:d=1", rip.at("a.wav")]);
  await using disc = await openRip(rip.cue);
  assert.equal(disc.tracks[1].sectors, 75);
  assert.deepEqual([...new Int16Array((await bytesOf(disc.tracks[1].body)).buffer, 40000, 2)], [8192, 8192]);
});

Deno.test("a sound file that is not one is named", async () => {
  using rip = ripOf('FILE "a.flac" WAVE\nTRACK 02 AUDIO\nINDEX 01 00:00:00', { "a.flac": new Uint8Array(10) });
  await refuses(() => openRip(rip.cue), "a.flac");
});

Deno.test("an empty track is refused", async () => {
  using rip = ripOf('FILE "a.bin" BINARY\nTRACK 02 AUDIO\nINDEX 01 00:00:00', { "a.bin": new Uint8Array(6) });
  await refuses(() => openRip(rip.cue), "a.bin", "0 whole sectors", "track 2");
});

Deno.test("a missing file is named, with the files that it might be", async () => {
  using rip = ripOf('FILE "old.bin" BINARY\nTRACK 02 AUDIO\nINDEX 01 00:00:00', { "new.bin": tone(1) });
  await refuses(() => openRip(rip.cue), "x.cue", "old.bin", "new.bin");
});

Deno.test("a name that fits two files is an error that names both", async () => {
  using rip = ripOf('FILE "piste \ufffd.bin" BINARY\nTRACK 02 AUDIO\nINDEX 01 00:00:00', {
    "Piste é.bin": tone(1),
    "Piste e\u0300.bin": tone(1),
  });
  await refuses(() => openRip(rip.cue), "Piste é.bin", "Piste e\u0300.bin");
});

Deno.test("a sheet in UTF-16 is refused in words", async () => {
  using rip = ripOf("", {});
  Deno.writeFileSync(rip.cue, Buffer.from(`\ufeff${DATA_TRACK}`, "utf16le"));
  await refuses(() => openRip(rip.cue), "UTF-16", "UTF-8");
});

Deno.test("an image is opened through the sheet that names it, so the music is kept", async () => {
  using root = scratch();
  await writeRip(root.path, DISC);
  assert.equal((await inspectRip(root.at("Disc (Track 1).bin"))).tracks.length, 3);
});

Deno.test("an .iso is read by what it holds", async () => {
  using root = scratch();
  for (const mode of ["MODE1/2048", "MODE2/2352", "MODE1/2352", "MODE2/2336"] as const) {
    Deno.writeFileSync(root.at("x.ISO"), dataTrack(DISC, mode));
    const { game, tracks } = await inspectRip(root.at("x.ISO"));
    assert.deepEqual([game, tracks[0].mode, tracks[0].sectors], ["doom", mode, DATA_SECTORS]);
  }
});

Deno.test("what is no rip is refused in words", async () => {
  using root = scratch();
  for (const name of ["notes.txt", "x.zip", "x.chd", "x.7z", "x.cue"]) {
    Deno.writeTextFileSync(root.at(name), "hello");
    await refuses(() => openRip(root.at(name)), name);
  }
  await refuses(() => openRip(root.at("absent.cue")), "absent.cue", "cannot be opened");
  await refuses(() => openRip(root.path), "not a file");
});

Deno.test("damage inside a zip or a CHD is reported", async () => {
  using root = scratch();
  for (const container of ["zip", "chd"] as const) {
    const path = await writeRip(root.path, DISC, { container });
    const bytes = Deno.readFileSync(path);
    Deno.writeFileSync(path, bytes.with(bytes.length >> 1, ~bytes[bytes.length >> 1]));
    await refuses(() => inspectRip(path), `Disc.${container}`, "damaged");
    Deno.writeFileSync(path, bytes.subarray(0, bytes.length >> 1));
    await refuses(() => inspectRip(path), `Disc.${container}`, "damaged");
  }
});

Deno.test("temporary files go with the disc", async () => {
  using root = scratch();
  using temporary = scratch();
  const path = await writeRip(root.path, DISC, { container: "zip", audioFormat: "wav" });
  {
    await using disc = await openRip(path, { scratch: temporary.path });
    assertSameBytes(await bytesOf(disc.tracks[1].body), DISC.audio[0]);
    assert.equal([...Deno.readDirSync(temporary.path)].length, 1);
  }
  assert.equal([...Deno.readDirSync(temporary.path)].length, 0);
});
