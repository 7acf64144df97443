// What a file's extension says about its part in a rip. Which game it holds is never taken from a name.

export type Format = "cue" | "ccd" | "chd" | "zip" | "image" | "sound" | "unsupported";

const UNPACK = "Extract it, and use the files inside.";
const CONVERT = "Convert it to cue and bin, or rip the disc again in that form.";

/** Forms that people have but that are not read here: what each is, and what to do. */
export const UNSUPPORTED: Record<string, [what: string, fix: string]> = {
  ecm: ["an ECM-packed image", "Unpack it first with unecm or ecm2bin, and keep the result beside the sheet."],
  "7z": ["a 7-Zip archive", UNPACK],
  rar: ["a RAR archive", UNPACK],
  pbp: ["a PSP package", CONVERT],
  mds: ["an Alcohol 120% image", CONVERT],
  nrg: ["a Nero image", CONVERT],
  cdi: ["a DiscJuggler image", CONVERT],
};

const IMAGES = ["iso", "bin", "img", "raw", "mdf"];
const SOUNDS = [
  "wav",
  "flac",
  "ape",
  "mp3",
  "ogg",
  "oga",
  "opus",
  "m4a",
  "aac",
  "wv",
  "tta",
  "tak",
  "aif",
  "aiff",
  "wma",
];

export function extensionOf(name: string): string {
  return /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? "";
}

export function formatOf(name: string): Format | undefined {
  const extension = extensionOf(name);
  if (extension === "cue" || extension === "ccd" || extension === "chd" || extension === "zip") return extension;
  if (IMAGES.includes(extension)) return "image";
  if (SOUNDS.includes(extension)) return "sound";
  return Object.hasOwn(UNSUPPORTED, extension) ? "unsupported" : undefined;
}

export function isSheet(name: string): boolean {
  return formatOf(name) === "cue" || formatOf(name) === "ccd";
}

/** Dot files, and the resource forks that macOS leaves under the names of real files. */
export function isHidden(name: string): boolean {
  return name.startsWith(".") && name !== "." || name === "__MACOSX";
}
