// Finds an edition's data, and declares the steps that all targets share: the game pack and the user's program.
import { delimiter, dirname, join } from "node:path";
import { GAME_TITLES } from "../assets/disc/games.ts";
import { findRip, type Rip, ripsSeen } from "../assets/disc/plan.ts";
import { discPack } from "../assets/psx/plan.ts";
import { soundWad } from "../assets/psx/sound_plan.ts";
import { hrtfLump } from "../assets/sound/hrtf_plan.ts";
import { absolute, namesIn, statOf } from "../pipeline/disk.ts";
import { BuildError } from "../pipeline/errors.ts";
import { file, folder, lazy, type Planner, type Ref, step, tool } from "../pipeline/step.ts";
import type { Entry } from "./catalogue.ts";
import type { Edition } from "./edition.ts";
import type { Game } from "./target.ts";

/** What the command line says about where to look. */
export interface Search {
  discFolder: string;
  wad?: string;
  program?: string;
}

/** An edition that is sound, but cannot be built with what is here. `build:all` skips it. */
export class Unavailable extends BuildError {
  /** In one line, for a list in which the edition is already named. */
  reason(edition: Edition): string {
    const { file, cause } = this.problem;
    return `${file === edition.file ? "" : `${file}: `}${cause.split("\n")[0]}`;
  }
}

const wadActions = lazy(import.meta, () => import("./wad_actions.ts"));

/** Where Debian, Fedora, Arch and Homebrew put IWADs. */
const SYSTEM_WAD_FOLDERS: string[] = [
  "/usr/share/games/doom",
  "/usr/local/share/games/doom",
  "/usr/share/doom",
  "/opt/homebrew/share/games/doom",
];

export async function findGame(entry: Entry, search: Search, planner: Planner): Promise<Game> {
  const { source } = entry.edition;
  if (source.kind === "disc") {
    return discGame(entry.edition, await findDisc(source.game, search.discFolder, planner), search);
  }
  const path = search.wad ?? findWad(source.file, entry.edition);
  const { game, free } = await planner.evaluate(step({
    name: `${entry.edition.id}:identify`,
    code: wadActions,
    action: "identify",
    inputs: { wad: file(path) },
  }));
  const edition = entry.games.get(game) ?? entry.edition;
  const wad = file(path, { shareable: free });
  const pack = step({
    name: `${edition.id}:pack`,
    code: wadActions,
    action: "pack",
    inputs: {
      iwad: wad,
      addOns: edition.addOns.map((path) => file(path)),
      patches: edition.patches.map((path) => file(path)),
      controls: edition.controls,
      options: edition.options,
      reverb: edition.reverb,
      hrtf: edition.options.hrtf ? hrtfLump() : null,
    },
    outputs: ["game.wad"],
  }).output("game.wad");
  return { edition, data: { kind: "iwad", path, wad, game }, pack: () => pack, program: programOf(edition, search) };
}

function findWad(name: string | undefined, edition: Edition): string {
  if (name === undefined) {
    const fix = "Give one with --wad FILE, such as DOOM2.WAD from your copy of the game.";
    throw new Unavailable({ file: edition.file, cause: "it needs an IWAD, and none was given", fix });
  }
  const home = dirname(edition.file);
  if (/[\\/]/.test(name)) {
    if (statOf(absolute(home, name))) return absolute(home, name);
    const fix = "Correct the path, which is relative to the edition's file, or give --wad FILE.";
    throw new Unavailable({ file: edition.file, cause: `its IWAD ${absolute(home, name)} does not exist`, fix });
  }
  const named = ["DOOMWADDIR", "DOOMWADPATH"].flatMap((variable) => Deno.env.get(variable)?.split(delimiter) ?? []);
  const folders = [...new Set([home, Deno.cwd(), ...named.filter(Boolean), ...SYSTEM_WAD_FOLDERS])];
  for (const place of folders) {
    // Shops ship upper-case names.
    const matches = namesIn(place).filter((other) => other.toLowerCase() === name.toLowerCase());
    if (matches.length > 0) return absolute(join(place, matches.includes(name) ? name : matches[0]));
  }
  throw new Unavailable({
    file: edition.file,
    cause: `${name} was not found${folders.map((place) => `\n    in ${place}`).join("")}`,
    fix: `${/^freedoom/i.test(name) ? "Run ./setup, which installs Freedoom; or give" : "Give"} --wad FILE, ` +
      "or set DOOMWADDIR to its folder.",
  });
}

async function findDisc(game: keyof typeof GAME_TITLES, place: string, planner: Planner): Promise<Rip> {
  const rip = await findRip(place, game, planner);
  if (rip) return rip;
  const seen = (await ripsSeen(place, planner)).map((line) => `\n    ${line}`).join("");
  throw new Unavailable({
    file: place,
    cause: `${statOf(place) ? "it has no" : "it does not exist, so there is no"} rip of ${GAME_TITLES[game]}${seen}`,
    fix:
      "Point --disc-dir at a folder with a rip of your own disc: .cue and .bin, .iso, .ccd, .chd or a .zip of one. " +
      "The freedoom edition needs nothing.",
  });
}

function discGame(edition: Edition, rip: Rip, search: Search): Game {
  const { id, controls, options } = edition;
  const program = programOf(edition, search);
  const refuse = (fields: (keyof Edition)[], why: string): void => {
    const field = fields.find((name) => Object.keys(edition[name] as object).length > 0);
    if (field) throw new BuildError({ file: edition.file, cause: `${field}: ${why}`, fix: "Remove the field." });
  };
  refuse(["addOns", "patches", "reverb"], "this is for PC games, and a disc brings its own");
  if (program) refuse(["controls", "options"], "only our engine reads this field, and the edition has another program");
  const pack = discPack(`${id}:pack`, rip, { controls, options }, [soundWad(rip)]);
  return { edition, data: { kind: "disc", rip }, pack: () => pack, program };
}

function programOf({ id, program, file: declaredIn }: Edition, search: Search): Ref | undefined {
  if (search.program !== undefined) return file(search.program);
  if (program.kind === "engine") return undefined;
  if (program.kind === "elf") return file(program.file);
  const [name, ...args] = program.run;
  const exclude = [...program.exclude, program.output];
  return step({
    name: `${id}:program`,
    code: lazy(import.meta, () => import("./user_command.ts")),
    action: "runUserCommand",
    inputs: {
      executable: tool({ name: /[\\/]/.test(name) ? absolute(program.folder, name) : name, purpose: `build ${id}` }),
      args,
      // The command works in place, so these paths are part of what it is.
      folder: program.folder,
      output: program.output,
      declaredIn,
      sources: program.inputs.map((path) => folder(path, { exclude })),
      variables: Object.fromEntries(program.variables.flatMap((variable) => {
        const value = Deno.env.get(variable);
        return value === undefined ? [] : [[variable, value]];
      })),
    },
    outputs: ["program.elf"],
  }).output("program.elf");
}
