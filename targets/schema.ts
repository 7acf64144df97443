// The fields of an edition. Every object is strict, so that a misspelt field is an error.
import { z } from "zod";
import { ROOM_NAMES } from "../native/engine/audio/space/room.ts";
import { type Action, ACTION_NAMES, type Control, CONTROL_NAMES } from "../native/engine/input/controls.ts";
import { OPTION_SPECS } from "../native/engine/settings/options.ts";
import { editionPath, TargetChoice } from "./target.ts";

const line = z.string().trim().min(1).regex(/^\P{Cc}*$/u, "it must be one line, with no control characters");
const lump = z.string().regex(/^[!-~]{1,8}$/, "a lump's name has one to eight characters").toUpperCase();

export const editionId = z.string().max(64).regex(/^[a-z0-9][a-z0-9_-]*$/, "use lower-case letters, digits, _ and -");

/** What an IWAD can turn out to be. */
const IWAD_GAMES = [
  "shareware",
  "registered",
  "ultimate",
  "doom2",
  "tnt",
  "plutonia",
  "freedoom1",
  "freedoom2",
] as const;
export type IwadGame = (typeof IWAD_GAMES)[number];

/** The changes are checked later, as part of the edition that they give. */
const changes = z.looseObject({}).optional();
export const gamesSchema = z.strictObject(Object.fromEntries(IWAD_GAMES.map((game) => [game, changes])));

const source = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("iwad"), file: z.string().min(1).optional() }),
  z.strictObject({ kind: z.literal("disc"), game: z.enum(["doom", "final_doom", "master_edition"]) }),
]);

/** Which part of a picture to keep when its shape differs from the frame's; `fit` keeps all of it. */
const crop = z.enum(["centre", "left", "right", "top", "bottom", "fit"]).default("centre");
const art = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("picture"), lump, crop }),
  z.strictObject({ kind: z.literal("image"), file: editionPath, crop }),
]);

const cut = {
  startSeconds: z.number().min(0).default(0),
  seconds: z.number().positive().max(3).default(2.8),
  gain: z.number().positive().max(16).default(1),
  fadeInSeconds: z.number().min(0).max(3).default(0.02),
  fadeOutSeconds: z.number().min(0).max(3).default(0.3),
};
const jingle = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("music"), lump, ...cut }),
  z.strictObject({ kind: z.literal("sound"), lump, ...cut }),
  z.strictObject({ kind: z.literal("cdTrack"), track: z.int().min(1).max(99), ...cut }),
  z.strictObject({ kind: z.literal("audioFile"), file: editionPath, ...cut }),
]);

// Building a schema takes longer than using it, so those that few editions need are built on demand.
const program = z.lazy(() =>
  z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("engine") }),
    z.strictObject({ kind: z.literal("elf"), file: editionPath }),
    z.strictObject({
      kind: z.literal("command"),
      /** The program and its arguments. No shell is involved. */
      run: z.array(z.string()).min(1),
      folder: editionPath.prefault("."),
      /** Files and folders whose change calls for another run. */
      inputs: z.array(editionPath).min(1),
      /** Paths inside `inputs` that the command writes, such as its build folder. */
      exclude: z.array(editionPath).default([]),
      output: editionPath,
      /** The environment variables that the command may see. */
      variables: z.array(z.string().min(1)).default([]),
    }),
  ])
);

const controls = z.lazy(() => {
  const actions = z.array(z.enum(ACTION_NAMES as (keyof typeof Action)[])).optional();
  const fields = Object.fromEntries(CONTROL_NAMES.map((name) => [name, actions]));
  return z.strictObject(fields as Record<keyof typeof Control, typeof actions>);
});

const options = z.lazy(() =>
  z.strictObject(Object.fromEntries(OPTION_SPECS.map(({ name, lowest, highest }) => {
    const isSwitch = lowest === 0 && highest === 1;
    return [name, (isSwitch ? z.boolean().transform(Number) : z.int().min(lowest).max(highest)).optional()];
  })))
);

const reverb = z.lazy(() =>
  z.record(z.string().regex(/^(E\dM\d|MAP\d\d)$/i, "expected a map, such as E1M1 or MAP01"), z.enum(ROOM_NAMES))
);

export const editionSchema = z.strictObject({
  /** Names the edition on the command line, and its outputs. */
  id: editionId,
  title: line,
  /** A longer title, where a platform shows one. The default is `title`. */
  description: line.optional(),
  publisher: line.default("Doomsmith"),
  source,
  /** PWADs, in load order. */
  addOns: z.array(editionPath).default([]),
  /** DeHackEd patches, applied in order after the add-ons. */
  patches: z.array(editionPath).default([]),
  icon: art.prefault({ kind: "picture", lump: "TITLEPIC" }),
  banner: art.prefault({ kind: "picture", lump: "TITLEPIC" }),
  /** Without one the banner is silent. */
  jingle: jingle.optional(),
  /** A room for the whole of a map, where the reverb would otherwise go by the size of each space. */
  reverb: reverb.default({}),
  /** Changes to the engine's controller map: the actions of each control. An empty list unbinds it. */
  controls: controls.default({}),
  /** Changes to the engine's default options. */
  options: options.default({}),
  program: program.default({ kind: "engine" }),
  /** The first is the one built by default. */
  targets: z.array(z.instanceof(TargetChoice, { error: "expected a target, such as n3ds({ ... })" })).min(1)
    .refine((choices) => new Set(choices.map(({ target }) => target)).size === choices.length, "a target is repeated"),
});
