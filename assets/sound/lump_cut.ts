// The step that cuts a jingle from a PC game. It stands apart so that a disc's jingle does not load the synthesiser.
import type { Job } from "../../pipeline/step.ts";
import { type Cut, cutSound } from "./cut.ts";
import { renderEffect, renderMusic } from "./music.ts";

interface Inputs {
  wad: string;
  kind: "music" | "sound";
  lump: string;
  cut: Cut;
  ffmpeg: string;
}

export async function cutLump({ wad, kind, lump, cut }: Inputs, job: Job): Promise<void> {
  const sound = await (kind === "music" ? renderMusic : renderEffect)(wad, lump, cut.startSeconds + cut.seconds);
  await Deno.writeFile(job.output("jingle.pcm"), await cutSound(sound, cut, `${wad}, ${lump}`, job.signal));
}
