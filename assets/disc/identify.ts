// Recognises a disc by the files on it. The rules, their order and the digests are facts from PsyDoom 1.1.1.
import { createHash } from "node:crypto";
import type { Release } from "./games.ts";
import type { FileSystem } from "./iso9660.ts";

interface Rule extends Release {
  /** Paths that must all exist. */
  has: string[];
  lacks?: string[];
  /** MD5s that the first path must have one of, where a name alone proves nothing. */
  md5?: string[];
}

/** Far above any PlayStation program, which has to fit 2 MB of memory. */
const MAX_PROGRAM_BYTES = 4 << 20;

const oneMapDisc = (extension: string): Rule => ({
  game: null,
  name: "a one-map test disc",
  timing: "NTSC",
  has: ["PSXDOOM/ABIN/PSXDOOM.EXE", `PSXDOOM/MAPDIR0/MAP01.${extension}`],
  lacks: [`PSXDOOM/MAPDIR0/MAP02.${extension}`],
});

/** The first that fits wins. A retail disc is known by its boot file's name, so a patched one is still itself. */
// deno-fmt-ignore
const RULES: Rule[] = [
  { game: "doom", name: "Doom (USA, 1.0)", timing: "NTSC", has: ["SLUS_000.77"], md5: ["b1b1457e43c6948ed4ec1d3c10f0358f"] },
  { game: "doom", name: "Doom (USA, 1.1)", timing: "NTSC", has: ["SLUS_000.77"], md5: ["5ec83bb625405725ca3067301cf27fee"] },
  { game: "doom", name: "Doom (USA)", timing: "NTSC", has: ["SLUS_000.77"] },
  { game: "doom", name: "Doom (Japan)", timing: "NTSC", has: ["SLPS_003.08"] },
  { game: "doom", name: "Doom (Europe)", timing: "PAL", has: ["SLES_001.32"] },
  { game: "final_doom", name: "Final Doom (USA)", timing: "NTSC", has: ["SLUS_003.31"] },
  { game: "final_doom", name: "Final Doom (Japan)", timing: "NTSC", has: ["SLPS_007.27"] },
  { game: "final_doom", name: "Final Doom (Europe)", timing: "PAL", has: ["SLES_004.87"] },
  { game: null, name: "the Doom demo", timing: "PAL", has: ["SLES_001.57"] },
  { game: null, name: "the Doom demo", timing: "PAL", has: ["PSXDOOM/ABIN/PALDEMO.EXE"], md5: ["6aad82c7ff2d773a33e19b2483b90a36", "bc82cc0ad31992fffbb47455a3fcd677"] },
  { game: "master_edition", name: "Master Edition (Beta 3)", timing: "NTSC", has: ["SLUS_666.01"], md5: ["d012570e0d1c31edc51b8585d187cd59"] },
  { game: "master_edition", name: "Master Edition (Beta 4)", timing: "NTSC", has: ["SLUS_666.02"], md5: ["97bb6f2d22e807e06d818da45ff98708"] },
  { game: "master_edition", name: "Master Edition (unknown version)", timing: "NTSC", has: ["PSXDOOM/ABIN/PSXGMINF.TXT"] },
  oneMapDisc("WAD"),
  oneMapDisc("ROM"),
  { game: null, name: "Doom Forever", timing: "NTSC", has: ["ZONE3D/ABIN/ZONE3D.WAD"] },
];

/** Undefined for a disc that has nothing to do with Doom. */
export async function identify(files: FileSystem): Promise<Release | undefined> {
  for (const rule of RULES) {
    if (await fits(rule, files)) return { game: rule.game, name: rule.name, timing: rule.timing };
  }
}

async function fits({ has, lacks = [], md5 }: Rule, files: FileSystem): Promise<boolean> {
  for (const path of has) if (!await files.at(path)) return false;
  for (const path of lacks) if (await files.at(path)) return false;
  if (!md5) return true;
  if ((await files.at(has[0]))!.size > MAX_PROGRAM_BYTES) return false;
  return md5.includes(createHash("md5").update(await files.read(`/${has[0]}`)).digest("hex"));
}

/** Throws if the disc lacks the main WAD, or is cut short of any file of the game. */
export async function checkComplete(files: FileSystem): Promise<void> {
  const isMusic = (path: string): boolean => path.endsWith(".RAW") || path.includes("/CDAUDIO/");
  for (const file of await files.list()) {
    if (file.path.startsWith("PSXDOOM/") && !isMusic(file.path)) files.checkStored(file);
  }
  await files.require("PSXDOOM.WAD");
}
