// The step that makes art from a picture file.
import { extname, join } from "node:path";
import { BuildError } from "../../pipeline/errors.ts";
import { run } from "../../pipeline/process.ts";
import type { Job } from "../../pipeline/step.ts";
import { fitToFrame } from "./frame.ts";
import type { Frame } from "./picture.ts";

/** A larger image is shrunk as it is decoded, which bounds time and memory. */
const MAX_SIDE: number = 1024;

export async function fromFile(
  { path, frame, ffmpeg }: { path: string; frame: Frame; ffmpeg: string },
  job: Job,
): Promise<void> {
  // ffmpeg takes a % in a picture's path for a pattern, and knows some formats only by their ending.
  const copy = `picture${extname(path).replaceAll("%", "")}`;
  Deno.writeFileSync(join(job.scratch, copy), Deno.readFileSync(path));
  const size = `'min(iw,${MAX_SIDE})':'min(ih,${MAX_SIDE})':force_original_aspect_ratio=decrease`;
  const args = [
    ["-v", "error", "-nostdin", "-protocol_whitelist", "file", "-i", copy, "-frames:v", "1"],
    [
      "-vf",
      `scale=${size}:flags=area+bitexact+accurate_rnd`,
      "-pix_fmt",
      "rgba",
      "-c:v",
      "pam",
      "-f",
      "image2pipe",
      "-",
    ],
  ];
  const blame = { file: path, fix: "Check that it is a picture, or save it again as a PNG." };
  const pam = await run(ffmpeg, args.flat(), { cwd: job.scratch, signal: job.signal, blame });
  const header = /WIDTH (\d+)\nHEIGHT (\d+)\n/.exec(new TextDecoder().decode(pam.subarray(0, 64)));
  if (!header) throw new BuildError({ ...blame, cause: "it holds no picture" });
  const [width, height] = [Number(header[1]), Number(header[2])];
  Deno.writeFileSync(
    job.output("picture.rgba"),
    fitToFrame({ width, height, rgba: pam.subarray(-width * height * 4) }, frame).rgba,
  );
}
