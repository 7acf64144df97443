// Declares the steps for what HOME Menu shows of an edition: its names and icon, its banner and its jingle.
import { fileCut, lumpCut, trackCut } from "../../assets/sound/plan.ts";
import { BuildError } from "../../pipeline/errors.ts";
import { file, lazy, type Ref, step } from "../../pipeline/step.ts";
import { artOf, lumpsOf } from "../art.ts";
import type { Jingle } from "../edition.ts";
import type { Game } from "../target.ts";
import { BANNER_SIZE, ICON_SIZE, NAME_LIMITS } from "./formats/limits.ts";

const code = lazy(import.meta, () => import("./steps/presentation.ts"));

export function smdhOf(game: Game): Ref {
  const { id, title, description = title, publisher, icon, file: editionFile } = game.edition;
  const names = { title, description, publisher };
  for (const [field, limit] of Object.entries(NAME_LIMITS)) {
    const { length } = names[field as keyof typeof names];
    if (length <= limit) continue;
    const cause = `its ${field} has ${length} characters, and a 3DS has room for ${limit}`;
    throw new BuildError({ file: editionFile, cause, fix: "Shorten it." });
  }
  const inputs = { names, icon: artOf(`${id}:3ds:icon`, game, icon, { width: ICON_SIZE, height: ICON_SIZE }) };
  return step({ name: `${id}:3ds:smdh`, code, action: "makeSmdh", inputs, outputs: ["title.smdh"] }).output(
    "title.smdh",
  );
}

export function bannerOf(game: Game): Ref {
  const { id, banner, jingle } = game.edition;
  const inputs = {
    picture: artOf(`${id}:3ds:picture`, game, banner, BANNER_SIZE),
    jingle: jingle ? jingleOf(`${id}:3ds:jingle`, game, jingle) : null,
  };
  return step({ name: `${id}:3ds:banner`, code, action: "makeBanner", inputs, outputs: ["banner.bnr"] }).output(
    "banner.bnr",
  );
}

function jingleOf(name: string, game: Game, jingle: Jingle): Ref {
  const { data } = game;
  if (jingle.kind === "audioFile") return fileCut(name, file(jingle.file), jingle);
  if (jingle.kind === "cdTrack" && data.kind === "disc") return trackCut(name, data.rip, jingle);
  if (jingle.kind !== "cdTrack" && data.kind === "iwad") return lumpCut(name, lumpsOf(game, data.wad), jingle);
  throw new BuildError({
    file: game.edition.file,
    cause: `its jingle is ${jingle.kind}(...), but its source is ${data.kind === "disc" ? "a disc" : "an IWAD"}`,
    fix: `Use ${data.kind === "disc" ? "cdTrack" : "music, sound"} or audioFile.`,
  });
}
