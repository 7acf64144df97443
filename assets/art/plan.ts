// Declares the steps that make an icon or a banner. Each gives the RGBA bytes of a picture of the frame's size.
import { lazy, type Ref, step, tool } from "../../pipeline/step.ts";
import type { Rip } from "../disc/plan.ts";
import { FFMPEG } from "../tools.ts";
import type { Frame } from "./picture.ts";

const outputs = ["picture.rgba"] as const;

/** A picture of a PC game. */
export function wadArt(name: string, wad: Ref, lump: string, frame: Frame): Ref {
  const code = lazy(import.meta, () => import("./from_wad.ts"));
  return step({ name, code, action: "fromWad", inputs: { wad, lump, frame }, outputs }).output("picture.rgba");
}

/** A picture of a PlayStation game. */
export function discArt(name: string, rip: Rip, lump: string, frame: Frame): Ref {
  const code = lazy(import.meta, () => import("./from_disc.ts"));
  const inputs = { rip: rip.input, lump, frame };
  return step({ name, code, action: "fromDisc", inputs, outputs }).output("picture.rgba");
}

/** A file in any format that ffmpeg reads. */
export function fileArt(name: string, path: Ref, frame: Frame): Ref {
  const code = lazy(import.meta, () => import("./from_file.ts"));
  const inputs = { path, frame, ffmpeg: tool(FFMPEG) };
  return step({ name, code, action: "fromFile", inputs, outputs }).output("picture.rgba");
}
