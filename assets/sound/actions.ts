// The steps that cut a jingle. plan.ts declares them.
import type { Job } from "../../pipeline/step.ts";
import { readRange } from "../byte_source.ts";
import type { RipInput } from "../disc/plan.ts";
import { audioTrack, CD_RATE, openRip } from "../disc/rip.ts";
import { type Cut, cutSound, silence } from "./cut.ts";

export async function cutFile({ path, cut }: { path: string; cut: Cut; ffmpeg: string }, job: Job): Promise<void> {
  await Deno.writeFile(job.output("jingle.pcm"), await cutSound({ file: path }, cut, path, job.signal));
}

export async function cutTrack(
  { rip, track, cut }: { rip: RipInput; track: number; cut: Cut; ffmpeg: string },
  job: Job,
): Promise<void> {
  await using disc = await openRip(rip.files[0], { lastTrack: Math.max(track, 2), ...job });
  if (disc.tracks.length === 1) {
    job.warn("The rip has no audio tracks, so the banner is silent. A rip as cue and bin has them.");
    return await Deno.writeFile(job.output("jingle.pcm"), silence(cut.seconds));
  }
  const { body } = audioTrack(disc, track);
  const pcm = await readRange(body, 0, Math.min(body.size, Math.ceil(cut.startSeconds + cut.seconds) * CD_RATE * 4));
  const samples = await cutSound({ pcm, rate: CD_RATE, channels: 2 }, cut, `${disc.path}, track ${track}`, job.signal);
  await Deno.writeFile(job.output("jingle.pcm"), samples);
}
