// A song as a movie of a black screen, with the properties of a retail disc's movies.
import { join } from "node:path";
import { SOUND_RATE } from "../../../native/hosts/gamewave/disc.ts";
import { run } from "../../../pipeline/process.ts";
import type { Job } from "../../../pipeline/step.ts";

const FRAME_RATE = "30000/1001";
const GROUP_FRAMES = 15;
const GROUP_SECONDS = GROUP_FRAMES * 1001 / 30000;
const LONGEST_SONG_SECONDS = 20 * 60;
const BYTES_PER_SECOND = 4 * SOUND_RATE;
const QUIETLY = ["-v", "error", "-nostdin"];
const EXACTLY = ["-fflags", "+bitexact", "-threads", "1"];

/** Encoding every frame would take most of the build, so one closed group of pictures is made, and repeated. */
export async function makeBlackGroup({ ffmpeg }: { ffmpeg: string }, job: Job): Promise<void> {
  const args = [
    [...QUIETLY, "-f", "lavfi", "-i", `color=black:s=720x480:r=${FRAME_RATE}`, "-frames:v", `${GROUP_FRAMES}`],
    ["-vf", "setfield=tff", "-c:v", "mpeg2video", "-pix_fmt", "yuv420p", "-aspect", "4:3"],
    ["-flags", "+ilme+ildct+bitexact", "-g", `${GROUP_FRAMES}`, "-bf", "0"],
    ["-b:v", "300k", "-maxrate", "8000k", "-bufsize", "1835008"],
    [...EXACTLY, "-f", "mpeg2video", `file:${job.output("black.m2v")}`],
  ];
  await run(ffmpeg, args.flat(), { signal: job.signal });
}

interface Song {
  name: string;
  score: string;
  instruments: string;
  stereo: boolean;
  gain: number;
  recorder: string;
  black: string;
  ffmpeg: string;
}

export async function makeMovie(song: Song, job: Job): Promise<void> {
  const [sound, video] = ["song.pcm", "black.m2v"].map((name) => join(job.scratch, name));
  const numbers = [Number(song.stereo), SOUND_RATE, LONGEST_SONG_SECONDS].map(String);
  await run(song.recorder, [song.score, song.instruments, ...numbers, sound], { signal: job.signal });
  const recorded = Deno.statSync(sound).size / BYTES_PER_SECOND;
  if (recorded >= LONGEST_SONG_SECONDS) job.warn(`${song.name} is cut to ${LONGEST_SONG_SECONDS / 60} minutes.`);
  // Add-ons silence a level with a song of no length.
  const seconds = Math.max(recorded, 1);
  const group = Deno.readFileSync(song.black);
  await Deno.writeFile(video, ReadableStream.from(Array(Math.ceil(seconds / GROUP_SECONDS)).fill(group)));

  const args = [
    [...QUIETLY, "-fflags", "+genpts", "-r", FRAME_RATE, "-f", "mpegvideo", "-i", `file:${video}`],
    [
      "-f",
      "s16le",
      "-ar",
      `${SOUND_RATE}`,
      "-ac",
      "2",
      "-i",
      `file:${sound}`,
      "-t",
      seconds.toFixed(3),
      "-c:v",
      "copy",
    ],
    ["-af", `volume=${song.gain}:precision=fixed,apad`, "-c:a", "mp2", "-b:a", "192k", "-flags", "+bitexact"],
    [...EXACTLY, "-f", "vob", "-packetsize", "2048", "-muxrate", "10080000", `file:${job.output("song.mpg")}`],
  ];
  await run(song.ffmpeg, args.flat(), { signal: job.signal });
}
