// The step that makes art from a picture of a PC game.
import type { Job } from "../../pipeline/step.ts";
import { readPicture } from "../wad/pictures.ts";
import { fitToFrame, trim } from "./frame.ts";
import type { Frame } from "./picture.ts";

/** 320x200 pixels fill a 4:3 screen. */
const PC_PIXEL: number = 5 / 6;

export function fromWad(
  { wad, lump, frame }: { wad: string; lump: string; frame: Frame },
  job: Job,
): void {
  Deno.writeFileSync(job.output("picture.rgba"), fitToFrame(trim(readPicture(wad, lump)), frame, PC_PIXEL).rgba);
}
