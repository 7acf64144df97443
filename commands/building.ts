// What `build` and `build:all` share: from a choice of editions to outputs and a report.
import { dirname, join } from "node:path";
import { counted, type Invocation } from "../pipeline/command.ts";
import { inPlainWords, namesIn, statOf } from "../pipeline/disk.ts";
import { BuildError, UsageError } from "../pipeline/errors.ts";
import { lookAt, type Sightings } from "../pipeline/files.ts";
import { combine } from "../pipeline/graph.ts";
import { interruptible } from "../pipeline/interrupt.ts";
import { Progress, secondsText } from "../pipeline/progress.ts";
import { type Runner, withRunner } from "../pipeline/runner.ts";
import { suggest } from "../pipeline/spelling.ts";
import type { Plan } from "../pipeline/step.ts";
import { isWatched, tellWatcher, watch } from "../pipeline/watch.ts";
import { type Entry, loadEditions } from "../targets/catalogue.ts";
import { findGame, type Search } from "../targets/game.ts";
import { TARGETS } from "../targets/mod.ts";
import type { TargetChoice } from "../targets/target.ts";
import { EDITION_FOLDERS } from "./editions.ts";
import { cacheOptions, outFolder, searchOptions } from "./flags.ts";
import { ownCommandLine, shown } from "./places.ts";
import { remember, SETTINGS_FILE, withSettings } from "./settings.ts";

/** One edition's plan for one target. */
export interface Part {
  folder: string;
  plan: Plan;
}

/** Plans an edition for those of its targets that `choose` picks. */
export type PlanEdition = (
  entry: Entry,
  search: Search,
  choose: (targets: TargetChoice[]) => TargetChoice[],
) => Promise<Part[]>;

export type Selection = (entries: Entry[], search: Search, plan: PlanEdition) => Promise<Part[]>;

const GAME_DATA_STEP: RegExp = /:(pack|disc\.zip|romfs)$/;

export function targetsNamed(name: string, targets: TargetChoice[]): TargetChoice[] {
  return targets.filter(({ target }) => name === "all" || target.name === name);
}

export async function build(given: Invocation, select: Selection): Promise<number | void> {
  const choices = [...TARGETS.map(({ name }) => name), "all"];
  const target = given.text("target") ?? "all";
  if (!choices.includes(target)) throw new UsageError(`there is no target ${target}. ${suggest(target, choices)}`);
  cacheOptions(given);
  if (given.has("watch") && !isWatched()) {
    return await interruptible((signal) => watch(ownCommandLine(Deno.args), signal));
  }

  const sightings: Sightings = new Map();
  const notice = (paths: string[]) => isWatched() && paths.forEach((path) => sightings.set(path, lookAt(path)));
  try {
    notice([...EDITION_FOLDERS, ...EDITION_FOLDERS.flatMap(filesIn), SETTINGS_FILE]);
    const options = await withSettings(given);
    notice([searchOptions(options).discFolder]);
    const delivered = await interruptible((signal) => buildOnce(options, select, sightings, signal));
    if (delivered) await rememberFlags(given);
  } finally {
    tellWatcher(sightings);
  }
}

/** Helpers too, since editions import them. */
function filesIn(folder: string): string[] {
  return namesIn(folder).map((name) => join(folder, name));
}

async function buildOnce(
  options: Invocation,
  select: Selection,
  sightings: Sightings,
  signal: AbortSignal,
): Promise<boolean> {
  const entries = await loadEditions(EDITION_FOLDERS);
  const force = (name: string) => options.has("force") || (options.has("force-romfs") && GAME_DATA_STEP.test(name));
  const cache = cacheOptions(options);
  using observer = new Progress(options.has("explain"));
  return await withRunner({ ...cache, force, signal, observer, sightings }, async (runner) => {
    const planEdition: PlanEdition = async (entry, search, choose) => {
      const game = await findGame(entry, search, runner);
      const parts = [];
      for (const { target, settings } of choose(game.edition.targets)) {
        const flags = Object.entries(target.flags ?? {})
          .map(([name, { value }]) => [name, value ? options.text(name) : options.has(name)]);
        const context = {
          evaluate: runner.evaluate.bind(runner),
          flags: Object.fromEntries(flags),
          stateFolder: stateFolder(cache.cacheFolder, target.name),
        };
        parts.push({ folder: game.edition.id, plan: await target.plan(game, settings, context) });
      }
      return parts;
    };
    const plan = combine(await select(entries, searchOptions(options), planEdition));
    if (options.has("graph")) console.log("%s", (await import("../pipeline/mermaid.ts")).mermaid(plan));
    else if (options.has("dry-run")) await preview(plan, runner, options);
    else report(await runner.build(plan, shown(outFolder(options))), plan, runner, options);
    return !options.has("graph") && !options.has("dry-run");
  });
}

export function stateFolder(cacheFolder: string, target: string): string {
  return join(cacheFolder, "doomsmith-state", target);
}

async function preview(plan: Plan, runner: Runner, options: Invocation): Promise<void> {
  const forecasts = await runner.preview(plan);
  if (options.has("json")) {
    const steps = forecasts.map(({ name, reason }) => ({ name, status: reason ? "pending" : "cached", ms: 0, reason }));
    return console.log("%s", JSON.stringify({ steps, outputs: [] }, null, 2));
  }
  const pending = forecasts.filter(({ reason }) => reason !== undefined);
  for (const { name, reason } of pending) console.log("would run %s: %s", name, reason);
  if (pending.length === 0) console.log("No step would run.");
}

function report(outputs: string[], plan: Plan, { reports }: Runner, options: Invocation): void {
  const ran = reports.filter(({ status }) => status === "ran").length;
  const summary = ran === 0 ? "Nothing to do" : `Ran ${ran} of ${counted(reports.length, "step")}`;
  console.error(`${summary} (${secondsText(performance.now())}).`);
  for (const note of [...plan.notes ?? [], ...leftovers(outputs)]) console.error("note: %s", note);
  const steps = reports.map(({ reason, ...step }) => options.has("explain") ? { ...step, reason } : step);
  console.log("%s", options.has("json") ? JSON.stringify({ steps, outputs }, null, 2) : outputs.join("\n"));
}

/** Files that look like fellows of this build's outputs, such as a .cia that was skipped this time. */
function leftovers(outputs: string[]): string[] {
  const stem = (path: string) => path.replace(/\.\w+$/, "");
  return [...new Set(outputs.map(dirname))].flatMap(filesIn)
    .filter((path) => !outputs.includes(path) && outputs.some((output) => stem(output) === stem(path)))
    .filter((path) => statOf(path)?.isFile)
    .map((path) => `${path} is left from an earlier build.`);
}

async function rememberFlags(given: Invocation): Promise<void> {
  try {
    for (const name of await remember(given)) console.error(`note: --${name} is remembered in ${SETTINGS_FILE}.`);
  } catch (thrown) {
    const error = inPlainWords(thrown, SETTINGS_FILE);
    if (!(error instanceof BuildError)) throw error;
    console.error("warning: %s could not be written: %s", SETTINGS_FILE, error.problem.cause);
  }
}
