// What a platform must say in order to be a target, and what it is given in return.
import { resolve } from "node:path";
import { z } from "zod";
import type { Rip } from "../assets/disc/plan.ts";
import type { Flag } from "../pipeline/command.ts";
import type { Plan, Planner, Ref } from "../pipeline/step.ts";
import { wordIssue } from "../pipeline/schema_errors.ts";
import type { Tool } from "../pipeline/tools.ts";
import type { Edition } from "./edition.ts";

/** An edition whose data has been found. */
export interface Game {
  edition: Edition;
  data: { kind: "iwad"; path: string; wad: Ref; game: string } | { kind: "disc"; rip: Rip };
  /** The game pack: a WAD with the add-ons, controls and options in it. */
  pack(): Ref;
  /** The user's ELF, from `--program` or the edition; undefined when the program is our engine. */
  program: Ref | undefined;
}

export interface BuildContext extends Planner {
  /** The values of the target's own flags, by their names without dashes in front. */
  flags: Record<string, string | boolean | undefined>;
  /** A private folder for what the target keeps between builds. Cleaning the cache leaves it alone. */
  stateFolder: string;
}

export interface Target<Settings = unknown> {
  /** As given to `--target`. */
  name: string;
  /** Use strict objects throughout, and `editionPath` for paths. */
  schema: z.ZodType<Settings>;
  /** The flags of `build` that belong to this target. */
  flags?: Record<string, Flag>;
  /** The external programs that it may need, for `doctor`. */
  tools?: Tool[];
  /** What no two editions may share, by field: `{ uniqueId: "0xD0020" }`. */
  claims?(settings: Settings): Record<string, string>;
  /** Throws if the platform could never play this edition, whether or not the edition lists it. */
  admit?(edition: Edition): void;
  /**
   * Declares the steps. Delivered paths are relative to `dist/<edition>/`. Name a step `<edition>:<target>:<what>`,
   * or `<target>:<what>` if all editions share it. This runs on every build, so it imports nothing heavy.
   */
  plan(game: Game, settings: Settings, context: BuildContext): Plan | Promise<Plan>;
}

/** A target with one edition's settings for it: as written until the edition is loaded, then as parsed. */
export class TargetChoice {
  constructor(readonly target: Target, readonly settings: unknown) {}
}

/** The function by which editions choose a target, such as `n3ds({ ... })`. */
export interface TargetWord<Written> {
  (settings?: Written): TargetChoice;
  readonly target: Target;
}

export function defineTarget<Schema extends z.ZodType>(
  target: Target<z.output<Schema>> & { schema: Schema },
): TargetWord<z.input<Schema>> {
  return Object.assign((settings?: z.input<Schema>) => new TargetChoice(target, settings ?? {}), { target });
}

let editionFolder: string = ".";

/** A path in an edition: written relative to the edition's file, and absolute once parsed. */
export const editionPath: z.ZodType<string, string> = z.string().min(1).transform((path) =>
  resolve(editionFolder, path)
);

/** Parses part of an edition that lies in `folder`. zod has no way to pass a schema such context. */
export function parseIn<T>(folder: string, schema: z.ZodType<T>, written: unknown): z.ZodSafeParseResult<T> {
  editionFolder = folder;
  // Each schema is used a few times only, so compiling it would cost more than it saves.
  return schema.safeParse(written, { error: wordIssue, jitless: true });
}
