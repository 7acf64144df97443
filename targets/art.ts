// Declares the step that gives one of an edition's pictures at a target's size.
import type { Frame } from "../assets/art/picture.ts";
import { discArt, fileArt, wadArt } from "../assets/art/plan.ts";
import { file, type Ref } from "../pipeline/step.ts";
import type { Art } from "./edition.ts";
import type { Game } from "./target.ts";

/** An add-on's own pictures and songs win. Without one, the IWAD serves, and changed options redo nothing here. */
export function lumpsOf(game: Game, iwad: Ref): Ref {
  return game.edition.addOns.length > 0 ? game.pack() : iwad;
}

/** Its RGBA bytes. */
export function artOf(name: string, game: Game, art: Art, size: Omit<Frame, "crop">): Ref {
  const frame = { ...size, crop: art.crop };
  if (art.kind === "image") return fileArt(name, file(art.file), frame);
  if (game.data.kind === "disc") return discArt(name, game.data.rip, art.lump, frame);
  return wadArt(name, lumpsOf(game, game.data.wad), art.lump, frame);
}
