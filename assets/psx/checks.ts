// Looks for everything that a disc's game will need. What it cannot do without is an error, and the rest are warnings.
import { disc, discMap } from "../../native/engine/data/disc.ts";
import { hasMap, identifyGame, mapName } from "../../native/engine/data/game.ts";
import { failInMap } from "../../native/engine/data/map_lumps.ts";
import { spots } from "../../native/engine/data/spots.ts";
import { findTexture, loadTextures, NO_TEXTURE } from "../../native/engine/data/textures.ts";
import { failInFile, findFlat, findLump, NO_LUMP, wad } from "../../native/engine/data/wad.ts";
import { openDemo } from "../../native/engine/game/demo.ts";
import { loadRules } from "../../native/engine/patch/dehacked.ts";
import { kindNumbered, NO_KIND } from "../../native/engine/play/populate.ts";
import { loadMap } from "../../native/engine/play/setup.ts";
import { isStart } from "../../native/engine/play/starts.ts";
import type { Kind } from "../../native/engine/rules/kind.ts";
import { PALETTE_BYTES } from "./graphics.ts";
import { missingSprites } from "./sprite_needs.ts";

const MOST_LISTED = 12;

/** For when the converted disc is the engine's data. Returns the warnings. */
export function checkGame(): string[] {
  identifyGame();
  loadTextures();
  loadRules();
  const numbers = disc.maps.map((_, i) => i + 1);
  const maps = numbers.filter((map) => hasMap(1, map));
  if (maps.length === 0) failInFile(0, "the disc has no maps", "");
  if (findLump(disc.status.lump) === NO_LUMP) failInFile(0, `the disc has no ${disc.status.lump} picture`, "");
  const { kinds, strangers } = surveyMaps(maps);

  const warnings = [
    warning("these maps, so a game ends where it would reach one", spans(numbers.filter((map) => !hasMap(1, map)))),
    warning("these sprites, which will be invisible", missingSprites(kinds)),
    warning("these skies", maps.map((map) => discMap(map).sky.lump).filter((sky) => sky && lacksWall(sky))),
    warning("these switches and animations, which will stand still", missingTextures()),
    warning("these pictures", screens().map(({ lump }) => lump).filter((lump) => lump && findLump(lump) === NO_LUMP)),
    warning("these palettes, so the first stands in", missingPalettes(maps)),
    warning("these demos, or cannot play them", unplayableDemos()),
    warning("the text of these finales, so they show their pictures alone", wordlessFinales()),
  ];
  if (disc.logos.length === 0) {
    warnings.push("No opening logos were found on the disc, so the game starts at its title.");
  }
  if (strangers.length > 0) warnings.push(`Things of no known kind are left out: ${listed(strangers)}.`);
  return warnings.filter(Boolean);
}

function listed(items: string[]): string {
  const distinct = [...new Set(items)];
  const more = distinct.length - MOST_LISTED;
  return distinct.slice(0, MOST_LISTED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

function warning(what: string, items: string[]): string {
  return items.length === 0 ? "" : `The disc lacks ${what}: ${listed(items)}.`;
}

/** Ascending numbers, with runs as "4 to 59". */
function spans(numbers: number[]): string[] {
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return numbers.filter((number) => !numbers.includes(number - 1))
    .map((first, i) => first === lasts[i] ? `${first}` : `${first} to ${lasts[i]}`);
}

function surveyMaps(maps: number[]): { kinds: Set<Kind>; strangers: string[] } {
  const kinds = new Set<Kind>();
  const strangers: string[] = [];
  for (const name of maps.map((map) => mapName(1, map))) {
    loadMap(findLump(name));
    const numbers = new Set(Array.from({ length: spots.count }, (_, spot) => spots.number(spot)));
    if (!numbers.has(1)) failInMap(findLump(name), "has no place for a player to start");
    for (const number of numbers) {
      if (number <= 0 || isStart(number)) continue;
      if (kindNumbered(number) === NO_KIND) strangers.push(`${number} in ${name}`);
      else kinds.add(kindNumbered(number));
    }
  }
  return { kinds, strangers };
}

function lacksWall(name: string): boolean {
  return findTexture(name) === NO_TEXTURE;
}

function missingTextures(): string[] {
  return [...disc.switches, ...disc.animations].flatMap(({ first, last, isFlat }) =>
    [first, last].filter((name) => isFlat ? findFlat(name) === NO_LUMP : lacksWall(name))
  );
}

function screens(): { lump: string; palette: number }[] {
  return [
    ...[disc.status, disc.title, disc.secondTitle, disc.menuBack, disc.tallyBack, disc.optionsTile],
    ...["LOADING", "PAUSE"].map((lump) => ({ lump, palette: disc.plaquePalette })),
    { lump: "SKY09", palette: disc.firePalette },
    ...disc.episodes.map(({ logo }) => logo),
    ...disc.clusters.filter(({ skipsFinale }) => !skipsFinale).map(({ picture }) => picture),
    ...disc.credits.flatMap(({ background, words }) => [background, words]),
  ];
}

function missingPalettes(maps: number[]): string[] {
  const count = wad.size[findLump("PLAYPAL")] / PALETTE_BYTES;
  return [...screens(), ...maps.map((map) => discMap(map).sky)].filter(({ palette }) => palette >= count)
    .map(({ lump, palette }) => `${palette} for ${lump}`);
}

function unplayableDemos(): string[] {
  return Array.from({ length: disc.demoCount }, (_, i) => `DEMO${i + 1}`).flatMap((name) => {
    if (findLump(name) === NO_LUMP) return name;
    const refusal = openDemo(name);
    return refusal === "" ? [] : `${name} (${refusal})`;
  });
}

function wordlessFinales(): string[] {
  return disc.clusters.filter(({ text, skipsFinale }) => text === "" && !skipsFinale)
    .map(({ number }) => `${number}`);
}
