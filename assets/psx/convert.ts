// Reads a disc's game into the lumps of a pack.
import { type Disc, DISC_LUMP, DiscGame, type DiscMap } from "../../native/engine/data/disc.ts";
import { twoDigits } from "../../native/engine/core/text.ts";
import { Archive } from "../../native/engine/save/archive.ts";
import { BuildError } from "../../pipeline/errors.ts";
import { blaming } from "../../pipeline/layout.ts";
import type { Release } from "../disc/games.ts";
import type { FileSystem } from "../disc/iso9660.ts";
import { held, type NewLump } from "../wad/write.ts";
import { finaleTexts } from "./finale_texts.ts";
import { convertGraphics, type Graphics, unpacked } from "./graphics.ts";
import { addLogos, BOOT_PROGRAMS, logosInProgram, logosInWad } from "./logos.ts";
import { MAP_INFO_FILES, MapInfo, type Sky } from "./map_info.ts";
import { convertMap } from "./maps.ts";
import { doomDisc, finalDoomDisc } from "./retail.ts";

export const RIP_AGAIN: string = "The rip is damaged, or the disc has been altered. Copy or rip it again.";

/** Far above any file that the game reads whole: the console has 2 MB of memory. */
const LARGEST_FILE_BYTES = 64 << 20;
const FIRE_PALETTE = 15;
/** That of Final Doom's SKY02. Those of the next four follow. */
const FIRST_SKY_PALETTE = 21;

export class Converter {
  readonly #lumps: NewLump[] = [];
  #skies: Map<string, Sky> = new Map();

  constructor(private readonly files: FileSystem, private readonly ripPath: string) {}

  async convert(release: Release): Promise<NewLump[]> {
    const disc = release.game === "master_edition" ? await this.#readMapInfo(release) : await this.#retail(release);
    disc.pal = release.timing === "PAL";
    const palettes = disc.game === DiscGame.Doom ? 20 : 26;
    const graphics = (await this.#open("PSXDOOM.WAD", (wad) => convertGraphics(wad, palettes)))!;
    this.#lumps.push(...graphics.lumps);
    addLogos(logosInWad(await this.#open("LEGALS.WAD", unpacked) ?? []), this.#lumps, disc);
    for (const name of BOOT_PROGRAMS) addLogos(await this.#open(name, logosInProgram) ?? [], this.#lumps, disc);
    for (const [i, map] of disc.maps.entries()) await this.#addMap(`MAP${twoDigits(i + 1)}`, map, disc, graphics);
    for (let number = 1; number <= disc.demoCount; number++) {
      const file = `${disc.game === DiscGame.MasterEdition ? "N" : ""}DEMO${number}.LMP`;
      await this.#open(file, (demo) => this.#lumps.push(held(`DEMO${number}`, demo)));
    }
    const archive = new Archive();
    disc.describe(archive);
    return [...this.#lumps, held(DISC_LUMP, new Uint8Array(archive.words.buffer, 0, archive.length * 4))];
  }

  /** Undefined if the disc has no such file. */
  async #open<T>(name: string, use: (bytes: Uint8Array) => T): Promise<T | undefined> {
    const found = await this.files.find(name);
    if (!found) return undefined;
    const blame = { file: `${this.ripPath}, ${name}`, fix: RIP_AGAIN };
    if (found.size > LARGEST_FILE_BYTES) {
      throw new BuildError({ ...blame, cause: `its ${found.size} bytes pass the limit of ${LARGEST_FILE_BYTES}` });
    }
    const bytes = await this.files.read(name);
    return blaming(blame, () => use(bytes));
  }

  async #retail({ game }: Release): Promise<Disc> {
    const disc = game === "doom" ? doomDisc() : finalDoomDisc();
    const texts = await this.#open("PSXDOOM.EXE", (program) => finaleTexts(program, disc.game)) ?? [];
    for (const [i, text] of texts.entries()) disc.clusters[i].text = text;
    return disc;
  }

  async #readMapInfo({ name }: Release): Promise<Disc> {
    const info = new MapInfo();
    for (const file of MAP_INFO_FILES) {
      const source = await this.#open(file, (bytes) => new TextDecoder().decode(bytes));
      if (source === undefined) {
        throw new BuildError({
          file: this.ripPath,
          cause: `it is ${name} and has no ${file}, without which our engine cannot play it`,
          fix: "Use the Master Edition's Beta 4 or later, or give PsyDoom for the 3DS with --program FILE.elf.",
        });
      }
      info.read(source, `${this.ripPath}, ${file}`);
    }
    this.#skies = info.skies;
    return info.finish();
  }

  async #addMap(name: string, map: DiscMap, disc: Disc, graphics: Graphics): Promise<void> {
    const converted = await this.#open(`${name}.WAD`, (file) => convertMap(name, file, false, graphics)) ??
      await this.#open(`${name}.ROM`, (file) => convertMap(name, file, true, graphics));
    if (!converted) return;
    this.#lumps.push(...converted.lumps);
    const listed = this.#skies.get(converted.sky);
    const digit = Number(converted.sky[4]);
    map.sky.lump = converted.sky;
    map.fireSky = listed?.fire ?? digit === 9;
    if (listed) map.sky.palette = graphics.paletteCount + listed.palette;
    else if (map.fireSky) map.sky.palette = FIRE_PALETTE;
    else if (disc.game === DiscGame.FinalDoom && digit >= 2 && digit <= 6) {
      map.sky.palette = FIRST_SKY_PALETTE + digit - 2;
    }
  }
}
