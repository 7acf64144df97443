import assert from "node:assert/strict";
import { fromFile } from "../../../assets/art/from_file.ts";
import type { Job } from "../../../pipeline/step.ts";
import { run } from "../../../pipeline/process.ts";
import { Folder } from "../../support/cli.ts";

async function pixelOf(folder: Folder, name: string) {
  using scratch = new Folder();
  const job = { scratch: scratch.root, output: (output: string) => scratch.path(output) } as Job;
  await fromFile({ path: folder.path(name), frame: { width: 1, height: 1, crop: "centre" }, ffmpeg: "ffmpeg" }, job);
  return [...Deno.readFileSync(scratch.path("picture.rgba"))];
}

Deno.test("a picture is read in any format, under any name", async () => {
  using folder = new Folder();
  const made = ["a.png", "a.gif", "a.tga", "a.tiff", "a.bmp"];
  const source = ["-f", "lavfi", "-i", "color=red:size=2000x30,format=rgb24"];
  await run("ffmpeg", [...source, ...made.flatMap((name) => ["-frames:v", "1", name])], { cwd: folder.root });
  Deno.renameSync(folder.path("a.bmp"), folder.path("100%d.PNG"));
  for (const name of made.with(-1, "100%d.PNG")) {
    const [red, ...rest] = await pixelOf(folder, name);
    assert.ok(red > 250, name);
    assert.deepEqual(rest, [0, 0, 255], name);
  }
});

Deno.test("a file that is no picture is refused by name", async () => {
  using folder = new Folder();
  folder.write("icon.png", "not a picture");
  await assert.rejects(pixelOf(folder, "icon.png"), { name: "BuildError", message: /icon\.png: ffmpeg failed/ });
});
