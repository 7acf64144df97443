// The words in which an edition is declared. They do no work: the schema is applied when the file is loaded.
import type { z } from "zod";
import { isRecord } from "../pipeline/records.ts";
import type { editionSchema, IwadGame } from "./schema.ts";
import { TargetChoice } from "./target.ts";

type Fields = z.input<typeof editionSchema>;

/** What a variant changes. It needs an id of its own. */
export type Changes = Partial<Fields> & Pick<Fields, "id">;

/** An edition as it is written. */
export type Declaration = Fields & {
  /** Changes that apply when the IWAD turns out to be a given game, so that one game never overwrites another. */
  games?: Partial<Record<IwadGame, Changes>>;
};

/** An edition once checked, with defaults filled in and paths made absolute. */
export type Edition = z.output<typeof editionSchema> & {
  /** The file that declares it, to be named in errors. */
  file: string;
};
export type Art = Edition["icon"];
export type Jingle = NonNullable<Edition["jingle"]>;

type Of<Field extends keyof Fields, Kind> = Extract<Fields[Field], { kind: Kind }>;
type Framing = Pick<Of<"icon", "picture">, "crop">;
type Cut = Omit<Of<"jingle", "music">, "kind" | "lump">;

export function defineEdition(declaration: Declaration): Declaration {
  return declaration;
}

/** A variant of `base`. Controls, options and each target's settings are merged; other fields are replaced. */
export function extend(base: Declaration, changes: Changes): Declaration {
  const { games: _games, ...inherited } = base;
  const { controls, options, targets = [] } = changes;
  // A new title makes the old long title wrong.
  const description = "title" in changes ? undefined : base.description;
  return {
    ...inherited,
    description,
    ...changes,
    controls: merge(base.controls, controls) as Fields["controls"],
    options: merge(base.options, options) as Fields["options"],
    targets: mergeTargets(base.targets, targets),
  };
}

function mergeTargets(base: TargetChoice[], changes: TargetChoice[]): TargetChoice[] {
  // The schema reports anything else, with the file.
  if (!Array.isArray(changes) || !changes.every((change) => change instanceof TargetChoice)) return changes;
  const kept = base.map((choice) => {
    const change = changes.find((other) => other.target === choice.target);
    return new TargetChoice(choice.target, merge(choice.settings, change?.settings));
  });
  return [...kept, ...changes.filter((change) => !base.some((choice) => choice.target === change.target))];
}

function merge(base: unknown, change: unknown): unknown {
  if (!isRecord(base) || !isRecord(change)) return change ?? base;
  return { ...base, ...Object.fromEntries(Object.entries(change).map(([key, to]) => [key, merge(base[key], to)])) };
}

/** A PC game. A bare name is looked for in the usual places; with none, `--wad` gives the file. */
export function iwad(file?: string): Of<"source", "iwad"> {
  return { kind: "iwad", file };
}

/** A PlayStation game, found among the user's rips by its contents. */
export function disc(game: Of<"source", "disc">["game"]): Of<"source", "disc"> {
  return { kind: "disc", game };
}

/** One of the game's own pictures. */
export function picture(lump: string, framing: Framing = {}): Of<"icon", "picture"> {
  return { kind: "picture", lump, ...framing };
}

/** A picture file in any format that ffmpeg reads. */
export function image(file: string, framing: Framing = {}): Of<"icon", "image"> {
  return { kind: "image", file, ...framing };
}

/** A cut of one of the game's songs. */
export function music(lump: string, cut: Cut = {}): Of<"jingle", "music"> {
  return { kind: "music", lump, ...cut };
}

/** A cut of one of the game's sound effects. */
export function sound(lump: string, cut: Cut = {}): Of<"jingle", "sound"> {
  return { kind: "sound", lump, ...cut };
}

/** A cut of a CD audio track, timed from its INDEX 01. */
export function cdTrack(track: number, cut: Cut = {}): Of<"jingle", "cdTrack"> {
  return { kind: "cdTrack", track, ...cut };
}

/** A cut of a sound file in any format that ffmpeg reads. */
export function audioFile(file: string, cut: Cut = {}): Of<"jingle", "audioFile"> {
  return { kind: "audioFile", file, ...cut };
}

/** A program that the user has built, in place of our engine. */
export function elf(file: string): Of<"program", "elf"> {
  return { kind: "elf", file };
}

/** The user's own command that builds such a program. */
export function command(recipe: Omit<Of<"program", "command">, "kind">): Of<"program", "command"> {
  return { kind: "command", ...recipe };
}
