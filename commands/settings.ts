// doomsmith.yaml in the current folder: default values for the flags of `build`, under the flags' own names.
import { homedir } from "node:os";
import { resolve } from "node:path";
import { Invocation, takesPath } from "../pipeline/command.ts";
import { replaceText, statOf } from "../pipeline/disk.ts";
import { BuildError, UsageError } from "../pipeline/errors.ts";
import { suggest } from "../pipeline/spelling.ts";
import { BUILD_FLAGS, cacheOptions, SETTINGS } from "./flags.ts";

export const SETTINGS_FILE: string = "doomsmith.yaml";
const HEADING: string = "# Defaults for Doomsmith's flags on this machine. Edit or delete any line.\n";

async function readSettings(): Promise<Record<string, string>> {
  if (!statOf(SETTINGS_FILE)) return {};
  const { isMap, isScalar, LineCounter, parseDocument } = await import("yaml");
  const lineCounter = new LineCounter();
  // Every value is text, as on a command line: a folder called 2024 or "no" stays what it is.
  const { contents, errors } = parseDocument(Deno.readTextFileSync(SETTINGS_FILE), { lineCounter, schema: "failsafe" });
  const refuse = (offset: number, cause: string, fix: string): never => {
    throw new BuildError({ file: `${SETTINGS_FILE}:${lineCounter.linePos(offset).line}`, cause, fix });
  };
  const form = "Write one setting a line, such as disc-dir: 'D:\\Rips'.";
  for (const { pos, message } of errors) refuse(pos[0], message.split(" at line")[0], form);
  if (contents === null || (isScalar(contents) && contents.value === "")) return {};
  if (!isMap(contents)) return refuse(0, "it is not a list of settings", form);

  const settings: Record<string, string> = {};
  for (const { key, value } of contents.items) {
    const [name, at] = [String(key), key.range[0]];
    if (!SETTINGS.includes(name)) refuse(at, `there is no setting ${name}`, suggest(name, SETTINGS));
    const text = isScalar(value) && value.value ? String(value.value) : refuse(at, `${name} needs one value`, form);
    settings[name] = takesPath(BUILD_FLAGS[name]) ? resolve(text.replace(/^~(?=$|[\\/])/, () => homedir())) : text;
    try {
      cacheOptions(new Invocation([], new Map([[name, [text]]])));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      refuse(at, error.message.slice(2, -1), "Correct that line.");
    }
  }
  return settings;
}

/** A flag wins over the environment, and that over the file. */
export async function withSettings(given: Invocation): Promise<Invocation> {
  const settings = await readSettings();
  // A remembered disk may be unplugged today, which must not stop a build that can do without it.
  for (const name in settings) if (BUILD_FLAGS[name].remember && !statOf(settings[name])) delete settings[name];
  const discFolder = Deno.env.get("PSYDOOM_ROM_ROOT");
  return given.withDefaults({ ...settings, ...discFolder ? { "disc-dir": resolve(discFolder) } : {} });
}

/** Keeps the flags that are worth giving only once, and leaves the rest of the file as it is. Returns their names. */
export async function remember(given: Invocation): Promise<string[]> {
  const candidates = SETTINGS.filter((name) => BUILD_FLAGS[name].remember && given.has(name));
  if (candidates.length === 0) return [];
  const known = await readSettings();
  const changed = candidates.filter((name) => known[name] !== given.text(name) && statOf(given.text(name)!));
  if (changed.length === 0) return [];
  const { parseDocument } = await import("yaml");
  const document = parseDocument(statOf(SETTINGS_FILE) ? Deno.readTextFileSync(SETTINGS_FILE) : HEADING);
  for (const name of changed) document.set(name, given.text(name));
  replaceText(SETTINGS_FILE, document.toString({ lineWidth: 0 }));
  return changed;
}
