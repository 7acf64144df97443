// The banner's sound: a short cut of a CD track or of any other sound, in the form that HOME Menu plays.
import { BuildError } from "../../pipeline/errors.ts";
import { type Sound, toStereo } from "./ffmpeg.ts";

/** The rate at which a clip of the full three seconds is reported to work. */
export const BANNER_RATE: number = 16364;
/** A longer sound makes HOME Menu beep or drop the banner. */
const MAX_SECONDS = 3;
const FRAME_BYTES = 4;

export interface Cut {
  startSeconds: number;
  seconds: number;
  /** A factor. Peaks are clipped. */
  gain: number;
  fadeInSeconds: number;
  fadeOutSeconds: number;
}

export function silence(seconds: number): Uint8Array {
  return new Uint8Array(Math.max(1, Math.round(Math.min(seconds, MAX_SECONDS) * BANNER_RATE)) * FRAME_BYTES);
}

/** Interleaved 16-bit little-endian stereo at BANNER_RATE. A sound that ends early is followed by silence. */
export async function cutSound(sound: Sound, cut: Cut, shown: string, signal?: AbortSignal): Promise<Uint8Array> {
  const seconds = Math.min(cut.seconds, MAX_SECONDS);
  const fadeOut = Math.min(cut.fadeOutSeconds, seconds);
  const filters = [
    "asetpts=N/SR/TB", // Time by samples: an MP3's clock does not start at zero.
    `atrim=start=${cut.startSeconds.toFixed(6)}:duration=${seconds.toFixed(6)}`,
    "asetpts=N/SR/TB",
    `volume=${cut.gain}`,
    // ffmpeg takes a fade of no length to mean one of its default length.
    ...cut.fadeInSeconds > 0 ? [`afade=in:d=${cut.fadeInSeconds.toFixed(6)}`] : [],
    ...fadeOut > 0 ? [`afade=out:st=${(seconds - fadeOut).toFixed(6)}:d=${fadeOut.toFixed(6)}`] : [],
  ];
  const samples = await toStereo(sound, { shown, rate: BANNER_RATE, filters, signal });
  if (samples.length === 0) {
    throw new BuildError({
      file: shown,
      cause: `the sound ends before ${cut.startSeconds} s, where the jingle should start`,
      fix: "Give the edition's jingle a smaller startSeconds. If the sound should be longer, copy or rip it again.",
    });
  }
  const exact = silence(seconds);
  exact.set(samples.subarray(0, exact.length));
  return exact;
}
