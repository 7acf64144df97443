// The patches that an edition lists: DeHackEd files, or the user's own DOS executable for its story texts.
import { Buffer } from "node:buffer";
import { asBytes } from "../../native/engine/core/intrinsics.ts";
import { hashText } from "../../native/engine/core/text.ts";
import { applyPatch, LARGEST_PATCH } from "../../native/engine/patch/dehacked.ts";
import { ORIGINAL_TEXTS } from "../../native/engine/patch/original_texts.ts";
import { BuildError } from "../../pipeline/errors.ts";

const STORIES = ORIGINAL_TEXTS.filter(({ key }) => /^[ECPT]\dTEXT$/.test(key));
const LOOKS_LIKE_PATCH = /^\s*(Patch File for DeHackEd|(Thing|Frame|Pointer|Weapon|Ammo|Misc|Text) +\d|\[[A-Z]+\])/im;

/** The text of a patch, for a DEHACKED lump. */
export function readPatch(path: string): Uint8Array {
  const refuse = (cause: string, fix: string): BuildError => new BuildError({ file: path, cause, fix });
  const { size } = Deno.statSync(path);
  if (size > LARGEST_PATCH) {
    throw refuse(`its ${size} bytes pass a patch's limit of ${LARGEST_PATCH}`, "List a WAD under addOns, not patches.");
  }
  const bytes = Deno.readFileSync(path);
  const text = Buffer.from(bytes).toString("latin1");
  if (text.startsWith("MZ")) {
    const patch = storiesIn(text);
    if (patch) return Buffer.from(patch, "latin1");
    throw refuse("it holds none of Doom's story texts", "Give the DOOM.EXE or DOOM2.EXE of version 1.9 for DOS.");
  }
  if (/^[IP]WAD/.test(text)) throw refuse("it is a WAD, not a DeHackEd patch", "List it under addOns.");
  if (/^(\xff\xfe|\xfe\xff)/.test(text)) throw refuse("it is saved as UTF-16", "Save it as ANSI or UTF-8.");
  if (!LOOKS_LIKE_PATCH.test(text.replace(/^\xef\xbb\xbf/, ""))) {
    throw refuse("it is not a DeHackEd patch in text form", "Give a .deh or .bex file from DeHackEd 2.3 or later.");
  }
  return bytes;
}

/** A BEX patch of the story texts that an executable holds. Each ends at a zero byte, and is known by its hash. */
export function storiesIn(executable: string, stories: typeof STORIES = STORIES): string | undefined {
  const lines = executable.split("\0").flatMap((run) =>
    stories.filter(({ length, hash }) => run.length >= length && hashText(run.slice(-length)) === hash)
      .map(({ key, length }) => `${key} = ${run.slice(-length).replaceAll("\n", "\\n")}\n`)
  );
  return lines.length === 0 ? undefined : `[STRINGS]\n${lines.join("")}`;
}

/** The engine's rules must be loaded. `lump` names the patch if it lies inside a WAD. */
export function checkPatch(bytes: Uint8Array, path: string, lump?: string): void {
  const [complaint] = applyPatch(asBytes(bytes));
  if (!complaint) return;
  const [, line, cause] = complaint.match(/^(\d+): (.*)/s)!;
  throw new BuildError({
    file: lump ? path : `${path}:${line}`,
    cause: lump ? `line ${line} of ${lump}: ${cause}` : cause,
    fix: "Correct that line. A patch for Boom, MBF or ZDoom cannot be used.",
  });
}
