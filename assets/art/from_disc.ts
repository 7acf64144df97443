// The step that makes art from a picture of a PlayStation game.
import { BuildError } from "../../pipeline/errors.ts";
import { blaming, LayoutError } from "../../pipeline/layout.ts";
import type { Job } from "../../pipeline/step.ts";
import { gameFiles } from "../disc/actions.ts";
import type { RipInput } from "../disc/plan.ts";
import { openRip } from "../disc/rip.ts";
import { paint, paletteOf, pictureRoles, readPalette, readPsxPicture } from "../psx/pictures.ts";
import { findLump, readPsxWad } from "../psx/wad.ts";
import { fitToFrame, trim } from "./frame.ts";
import type { Frame, Picture } from "./picture.ts";

/** 256x240 pixels fill a 4:3 screen. */
const PSX_PIXEL: number = 5 / 4;
/** Either name stands for the disc's title picture, whatever that is called. */
const TITLE_NAMES: string[] = ["TITLE", "TITLEPIC"];
/** The pictures that serve as one, best first. */
const TITLE_LUMPS: string[] = ["TITLE", "DOOM", "BACK"];
const DARK_RED: Picture = { width: 1, height: 1, rgba: Uint8Array.of(96, 0, 0, 255) };

export async function fromDisc(
  { rip, lump, frame }: { rip: RipInput; lump: string; frame: Frame },
  job: Job,
): Promise<void> {
  await using disc = await openRip(rip.files[0], { lastTrack: 1, ...job });
  const files = await gameFiles(disc, rip.game);
  const wad = await files.read("PSXDOOM.WAD");
  const gameInfo = await files.find("PSXGMINF.TXT") && await files.read("PSXGMINF.TXT");
  const roles = pictureRoles(new TextDecoder().decode(gameInfo));
  const wantsTitle = TITLE_NAMES.includes(lump);
  const titles = roles.filter(({ role }) => role.toLowerCase() === "pictitle").map(({ name }) => name);

  const blame = { file: `${disc.path}, PSXDOOM.WAD`, fix: "Rip the disc again, or give the edition an image(FILE)." };
  const picture = blaming(blame, () => {
    const lumps = readPsxWad(wad);
    const found = (wantsTitle ? [...titles, ...TITLE_LUMPS] : [lump]).map((name) => findLump(lumps, name)).find(
      Boolean,
    );
    if (!found) return undefined;
    const playpal = findLump(lumps, "PLAYPAL");
    if (!playpal) throw new LayoutError("it has no PLAYPAL");
    const palette = roles.find(({ name }) => name === found.name)?.palette ?? paletteOf(found.name, rip.game);
    return paint(readPsxPicture(found.read()), readPalette(playpal.read(), palette));
  });

  if (!picture && !wantsTitle) {
    const fix = "Name another in the edition, such as TITLE or DOOM.";
    throw new BuildError({ file: blame.file, cause: `it has no picture called ${lump}`, fix });
  }
  if (!picture) job.warn("The disc has no title picture, so the art is plain. An edition can name an image(FILE).");
  Deno.writeFileSync(job.output("picture.rgba"), fitToFrame(trim(picture ?? DARK_RED), frame, PSX_PIXEL).rgba);
}
