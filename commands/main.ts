// Picks the command, runs it, and turns whatever goes wrong into a message and an exit status.
import { type Command, helpText, parseCommandLine, table } from "../pipeline/command.ts";
import { inPlainWords } from "../pipeline/disk.ts";
import { BuildError, UsageError } from "../pipeline/errors.ts";
import { Interrupted } from "../pipeline/interrupt.ts";
import { suggest } from "../pipeline/spelling.ts";
import { commandName } from "./places.ts";

/** Only the command that is asked for is loaded. */
const COMMANDS: Record<string, [summary: string, load: () => Promise<{ command: Command }>]> = {
  "build": ["Build one edition", () => import("./build.ts")],
  "build:all": ["Build every edition whose data is found, for all its targets", () => import("./build_all.ts")],
  "play": ["Build an edition's web page, and serve it to this machine", () => import("./play.ts")],
  "list": ["List the editions, and whether their data is found", () => import("./list.ts")],
  "new": ["Write an edition that extends another, with a title ID of its own", () => import("./new.ts")],
  "inspect": ["Say what a package, rip or WAD holds, and verify it", () => import("./inspect.ts")],
  "deploy": ["Copy a built edition to a 3DS's SD card, and verify the copy", () => import("./deploy.ts")],
  "doctor": ["Check the tools, the game data and the settings", () => import("./doctor.ts")],
  "clean": ["Empty the cache, or trim it", () => import("./clean.ts")],
  "trace": ["Play a demo and print the game's state at each tic", () => import("./trace.ts")],
  "bench": ["Run benchmarks", () => import("./bench.ts")],
  "test": ["Run the tests", () => import("./test.ts")],
};

function overview(): string {
  const rows = Object.entries(COMMANDS).map(([name, [summary]]) => [name, summary]);
  return `Usage: ${commandName("COMMAND")} [arguments]\n\n${table(rows, "  ")}\n\nEvery command takes --help.`;
}

async function dispatch(name: string, args: string[]): Promise<number | void> {
  if (name === "help" && args.length > 0) return await dispatch(args[0], ["--help"]);
  if (["help", "--help", "-h"].includes(name)) return console.log(overview());
  if (name === "--version") {
    return console.log((await import("../package.json", { with: { type: "json" } })).default.version);
  }
  if (!Object.hasOwn(COMMANDS, name)) {
    throw new UsageError(`there is no command ${name}. ${suggest(name, Object.keys(COMMANDS))}`);
  }
  const [summary, load] = COMMANDS[name];
  const { command } = await load();
  if (args.includes("--help") || args.includes("-h")) return console.log(helpText(commandName(name), summary, command));
  return await command.run(parseCommandLine(command, args));
}

export async function main([name, ...args]: string[]): Promise<number> {
  if (name === undefined) {
    console.error(overview());
    return 2;
  }
  try {
    return await dispatch(name, args) ?? 0;
  } catch (thrown) {
    const error = inPlainWords(thrown, name);
    if (error instanceof Interrupted) {
      console.error("Interrupted.");
      return error.status;
    }
    if (!(error instanceof BuildError || error instanceof UsageError)) throw error;
    console.error("error: %s", error.message);
    if (error instanceof BuildError) return 1;
    if (Object.hasOwn(COMMANDS, name)) console.error(`  see: ${commandName(name)} --help`);
    return 2;
  }
}
