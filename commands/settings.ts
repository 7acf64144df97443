// doomsmith.yaml in the current folder: default values for the flags of `build`, under the flags' own names.
import { Invocation, takesPath } from "../pipeline/command.ts";
import { absolute, replaceText, statOf } from "../pipeline/disk.ts";
import { BuildError, UsageError } from "../pipeline/errors.ts";
import { suggest } from "../pipeline/spelling.ts";
import { BUILD_FLAGS, cacheOptions, SETTINGS } from "./flags.ts";

export const SETTINGS_FILE: string = "doomsmith.yaml";
const HEADING: string = "# Defaults for Doomsmith's flags on this machine. Edit or delete any line.\n";

const FORM: string = "Write one setting a line, such as disc-dir: 'D:\\Rips'.";

function refuse(lineIndex: number, cause: string, fix: string): never {
  throw new BuildError({ file: lineIndex < 0 ? SETTINGS_FILE : `${SETTINGS_FILE}:${lineIndex + 1}`, cause, fix });
}

function lineOf(name: string, text: string): number {
  const start = new RegExp(`^\\s*["']?${RegExp.escape(name)}["']?\\s*:`);
  return text.split("\n").findIndex((line) => start.test(line));
}

async function parse(text: string): Promise<Record<string, unknown>> {
  // js-yaml loads in a tenth of the time of `yaml`, and this is on the path of every build.
  const { FAILSAFE_SCHEMA, loadAll, YAMLException } = await import("js-yaml");
  try {
    // Every value is text, as on a command line: a folder called 2024 or "no" stays what it is.
    const [first, ...more] = loadAll(text, { schema: FAILSAFE_SCHEMA }).filter(Boolean);
    if (first === undefined) return {};
    if (more.length === 0 && typeof first === "object" && !Array.isArray(first)) return { ...first };
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    refuse(error.mark?.line ?? -1, error.reason, FORM);
  }
  refuse(-1, "it is not a list of settings", FORM);
}

async function readSettings(): Promise<Record<string, string>> {
  if (!statOf(SETTINGS_FILE)) return {};
  const text = Deno.readTextFileSync(SETTINGS_FILE);
  if (text.includes("\0")) refuse(-1, "it is not UTF-8 text", "Save it again as UTF-8.");
  const settings: Record<string, string> = {};
  for (const [name, value] of Object.entries(await parse(text))) {
    if (!SETTINGS.includes(name)) refuse(lineOf(name, text), `there is no setting ${name}`, suggest(name, SETTINGS));
    if (typeof value !== "string" || value === "") refuse(lineOf(name, text), `${name} needs one value`, FORM);
    try {
      cacheOptions(new Invocation([], new Map([[name, [value]]])));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      refuse(lineOf(name, text), error.message.slice("--".length, -".".length), "Correct that line.");
    }
    settings[name] = takesPath(BUILD_FLAGS[name]) ? absolute(await expandHome(value)) : value;
  }
  return settings;
}

async function expandHome(path: string): Promise<string> {
  return /^~($|[\\/])/.test(path) ? (await import("node:os")).homedir() + path.slice(1) : path;
}

/** A flag wins over the environment, and that over the file. */
export async function withSettings(given: Invocation): Promise<Invocation> {
  const settings = await readSettings();
  // A remembered disk may be unplugged today, which must not stop a build that can do without it.
  for (const name in settings) if (BUILD_FLAGS[name].remember && !statOf(settings[name])) delete settings[name];
  const discFolder = Deno.env.get("PSYDOOM_ROM_ROOT");
  return given.withDefaults({ ...settings, ...discFolder ? { "disc-dir": absolute(discFolder) } : {} });
}

/** Keeps the flags that are worth giving only once, and leaves the rest of the file as it is. Returns their names. */
export async function remember(given: Invocation): Promise<string[]> {
  const candidates = SETTINGS.filter((name) => BUILD_FLAGS[name].remember && given.has(name));
  if (candidates.length === 0) return [];
  const known = await readSettings();
  const changed = candidates.filter((name) => known[name] !== given.text(name) && statOf(given.text(name)!));
  if (changed.length === 0) return [];
  const { dump, FAILSAFE_SCHEMA } = await import("js-yaml");
  const yaml = (settings: object) => dump(settings, { schema: FAILSAFE_SCHEMA, lineWidth: -1 }).trimEnd();
  const old = statOf(SETTINGS_FILE) ? Deno.readTextFileSync(SETTINGS_FILE) : HEADING;
  const lines = old.trimEnd().split(/\r?\n/);
  for (const name of changed) {
    const index = lineOf(name, old);
    lines[index < 0 ? lines.length : index] = yaml({ [name]: given.text(name) });
  }
  const text = lines.map((line) => line + (old.includes("\r\n") ? "\r\n" : "\n")).join("");
  // Whole lines are replaced, which would spoil a file in another style.
  const expected = { ...await parse(old), ...Object.fromEntries(changed.map((name) => [name, given.text(name)])) };
  if (JSON.stringify(await parse(text).catch(() => null)) !== JSON.stringify(expected)) {
    refuse(-1, "it does not have one setting a line", FORM);
  }
  replaceText(SETTINGS_FILE, text);
  return changed;
}
