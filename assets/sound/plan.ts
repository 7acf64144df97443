// Declares the steps that cut a jingle. Each gives interleaved 16-bit little-endian stereo at cut.ts's BANNER_RATE.
import { lazy, type Ref, step, tool } from "../../pipeline/step.ts";
import type { Rip } from "../disc/plan.ts";
import { FFMPEG } from "../tools.ts";
import type { Cut } from "./cut.ts";

const code = lazy(import.meta, () => import("./actions.ts"));
const outputs = ["jingle.pcm"] as const;

/** A jingle's other fields must stay out of the key: one of them may be a path. */
function cutOf({ startSeconds, seconds, gain, fadeInSeconds, fadeOutSeconds }: Cut): Cut {
  return { startSeconds, seconds, gain, fadeInSeconds, fadeOutSeconds };
}

/** A cut of a CD track, timed from its INDEX 01. A rip with no audio tracks gives silence and a warning. */
export function trackCut(name: string, rip: Rip, cut: Cut & { track: number }): Ref {
  const inputs = { rip: rip.input, track: cut.track, cut: cutOf(cut), ffmpeg: tool(FFMPEG) };
  return step({ name, code, action: "cutTrack", inputs, outputs }).output("jingle.pcm");
}

/** A cut of a file in any format that ffmpeg reads. */
export function fileCut(name: string, path: Ref, cut: Cut): Ref {
  const inputs = { path, cut: cutOf(cut), ffmpeg: tool(FFMPEG) };
  return step({ name, code, action: "cutFile", inputs, outputs }).output("jingle.pcm");
}

/** A cut of a PC game's song or sound effect. */
export function lumpCut(name: string, wad: Ref, cut: Cut & { kind: "music" | "sound"; lump: string }): Ref {
  const inputs = { wad, kind: cut.kind, lump: cut.lump, cut: cutOf(cut), ffmpeg: tool(FFMPEG) };
  const code = lazy(import.meta, () => import("./lump_cut.ts"));
  return step({ name, code, action: "cutLump", inputs, outputs }).output("jingle.pcm");
}
