// Turns any sound into 16-bit little-endian stereo samples.
import { run } from "../../pipeline/process.ts";
import { requireTool } from "../../pipeline/tools.ts";
import { FFMPEG } from "../tools.ts";

/** Left to itself, ffmpeg makes mono 3 dB quieter. */
const TO_STEREO = "pan=stereo|FL=FL+FC|FR=FR+FC";

/** A file in any format that ffmpeg reads, or interleaved 16-bit little-endian samples. */
export type Sound = { file: string } | { pcm: Uint8Array; rate: number; channels: number };

export interface Conversion {
  /** Names the sound in messages. */
  shown: string;
  rate: number;
  /** ffmpeg's audio filters, applied in order. */
  filters?: string[];
  /** Write the samples to this file instead of returning them. */
  output?: string;
  signal?: AbortSignal;
}

export function toStereo(sound: Sound, { shown, rate, filters = [], output, signal }: Conversion): Promise<Uint8Array> {
  // A playlist under a sound's name must not make ffmpeg open anything but files.
  const input = "file" in sound
    ? ["-protocol_whitelist", "file", "-i", `file:${sound.file}`]
    : ["-f", "s16le", "-ar", String(sound.rate), "-ac", String(sound.channels), "-i", "pipe:0"];
  const args = [
    ["-v", "error", "-nostdin", "-flags", "+bitexact", ...input],
    ["-map", "0:a:0", "-af", [...filters, TO_STEREO, `aresample=${rate}`].join(",")],
    ["-f", "s16le", output === undefined ? "pipe:1" : `file:${output}`],
  ];
  return run(requireTool({ ...FFMPEG, purpose: `decode ${shown}` }), args.flat(), {
    stdin: "pcm" in sound ? sound.pcm : undefined,
    signal,
    blame: { file: shown, fix: "Check that it is a sound file and that it plays. If not, copy or rip it again." },
  });
}
