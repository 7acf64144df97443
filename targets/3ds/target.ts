// The Nintendo 3DS: a .3dsx for the homebrew launcher and a .cia to install.
//
//   ELF ─────────── relocate, compress ─┐
//   game data ───── hash (the .cia) ────┼─ 3dsx, cia ─ verify
//   icon, picture, jingle ─ smdh, banner ┘
import { FFMPEG } from "../../assets/tools.ts";
import { type Inputs, lazy, type Plan, type Ref, step } from "../../pipeline/step.ts";
import { type BuildContext, defineTarget, type Game } from "../target.ts";
import { planContents } from "./contents.ts";
import { findDonor } from "./donor.ts";
import { formatTitleId, titleIdOf } from "./formats/permissions.ts";
import { checkEngineNeeds } from "./needs.ts";
import { bannerOf, smdhOf } from "./presentation.ts";
import { ARM_GCC, engineProgram } from "./program.ts";
import { n3dsSchema, type Settings } from "./schema.ts";
import type { Contents } from "./steps/contents.ts";
import type { Donation } from "./steps/donor.ts";
import { type Settled, settleTitle } from "./title.ts";

const programSteps = lazy(import.meta, () => import("./steps/program.ts"));
const packageSteps = lazy(import.meta, () => import("./steps/packages.ts"));

/** Retail games have IDs far below this. */
const LOWEST_SAFE_ID: number = 0x10000;
const NO_DONOR: string[] = [
  "No .cia was made: an installed title needs a boot logo that only Nintendo can sign, and Doomsmith ships none.",
  "Build once with --cia-donor FILE, giving any homebrew .cia or a makerom executable. It is remembered.",
];

export const n3ds = defineTarget({
  name: "3ds",
  schema: n3dsSchema,
  flags: {
    "cia-donor": { value: "FILE", help: "a homebrew .cia or makerom, to lend the .cia its boot logo", remember: true },
    "skip-cia": { help: "make only the .3dsx" },
    "no-data": { help: "leave the game data out, for a console that already has it" },
  },
  tools: [ARM_GCC, FFMPEG],
  claims: ({ uniqueId }) => ({ uniqueId: `0x${uniqueId.toString(16).toUpperCase()}` }),
  plan,
});

/** What both packages are made of. */
interface Parts {
  id: string;
  elf: Ref;
  /** Starts the names of the steps that depend on the ELF alone. All editions share those of our engine. */
  owner: string;
  smdh: Ref;
  contents: Inputs<Contents>;
}

async function plan(game: Game, settings: Settings, context: BuildContext): Promise<Plan> {
  const { id } = game.edition;
  const settled = await settleTitle(game.edition, settings, context);
  if (!game.program) checkEngineNeeds(settled.title.permissions, settled.file);
  const { contents, beside, notes } = planContents(game, settings, settled, !context.flags["no-data"]);
  const [elf, owner] = game.program ? [game.program, `${id}:3ds`] : [engineProgram(), "3ds"];
  const parts = { id, elf, owner, smdh: smdhOf(game), contents };

  const threeDsx = threeDsxOf(parts);
  const donation = context.flags["skip-cia"] ? undefined : await findDonor(context);
  const cia = donation ? ciaOf(parts, settled, bannerOf(game), donation) : null;
  if (cia) notes.push(...titleNotes(id, settings.uniqueId));
  else if (!context.flags["skip-cia"]) notes.push(...NO_DONOR);

  const verification = step({
    name: `${id}:3ds:verify`,
    code: lazy(import.meta, () => import("./steps/verify.ts")),
    action: "verifyPackages",
    inputs: { threeDsx, cia, elf, smdh: parts.smdh, contents },
  });
  return {
    deliver: { [`${id}.3dsx`]: threeDsx, ...cia && { [`${id}.cia`]: cia }, [`${id}.smdh`]: parts.smdh, ...beside },
    checks: [verification],
    notes,
  };
}

function threeDsxOf({ id, elf, owner, smdh, contents }: Parts): Ref {
  const bare = step({
    name: `${owner}:relocate`,
    code: programSteps,
    action: "makeBareThreeDsx",
    inputs: { elf },
    outputs: ["program.3dsx"],
  });
  return step({
    name: `${id}:3ds:3dsx`,
    code: packageSteps,
    action: "makeThreeDsx",
    inputs: { bare: bare.output("program.3dsx"), smdh, contents },
    outputs: ["title.3dsx"],
  }).output("title.3dsx");
}

function ciaOf(parts: Parts, { title, compressCode }: Settled, banner: Ref, donation: Ref<Donation>): Ref {
  const { id, elf, owner, smdh, contents } = parts;
  const code = step({
    name: `${owner}:${compressCode ? "code" : "plain-code"}`,
    code: programSteps,
    action: "makeCode",
    inputs: { elf, compress: compressCode },
    outputs: ["code.bin"],
  });
  const level2 = step({
    name: `${id}:3ds:romfs`,
    code: lazy(import.meta, () => import("./steps/contents.ts")),
    action: "hashRomfs",
    inputs: { contents },
    outputs: ["level2.bin"],
  }).output("level2.bin");
  return step({
    name: `${id}:3ds:cia`,
    code: packageSteps,
    action: "makeCia",
    inputs: { title, donation, code: code.output("code.bin"), facts: code.value, smdh, banner, contents, level2 },
    outputs: ["title.cia"],
  }).output("title.cia");
}

function titleNotes(id: string, uniqueId: number): string[] {
  const notes = [`${id}.cia has the title ID ${formatTitleId(titleIdOf(uniqueId))}.`];
  if (uniqueId < LOWEST_SAFE_ID) {
    notes.push("Its uniqueId is among those of retail games, and installing it would replace one that has the same.");
  }
  return notes;
}
