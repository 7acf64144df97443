// What the retail games' programs know and their WADs do not. The figures are facts from PsyDoom 1.1.1.
import { CdRole, Cluster, CreditsPage, Disc, DiscGame, DiscMap, Episode, Pair } from "../../native/engine/data/disc.ts";
import { DOOM_MAPS, FINAL_DOOM_MAPS, type MapRow } from "./map_lists.ts";

/** The track of CdRole 0. */
export const FIRST_TRACK: number = 2;

const SWITCHES: string[] = [
  ..."BMET BRICK BRNZ BROWN MARB MET METAL RED RUST SKULL STAR STEEL".split(" "),
  ..."02 03 04 05 06 10 11 13 14 20 25 26 28 29 30 31 32 33 34 35 36 39 40 41 42 45 46 47 51 57 60 63 65 66 68 69 70"
    .split(" ").map((number) => `NEW${number}`),
];

/** Each is named by its last frame. Its first is numbered 1. */
const FLAT_ANIMATIONS = "BLOOD3 BSLIME04 CSLIME04 ENERG04 LAVA04 WATER04 SLIME03";
const WALL_ANIMATIONS = "BFALL4 ENERGY04 FIRE02 FLAME03 LAVWAL03 SFALL4 SLIM04 TVSNOW03 WARN02";

export function pair(fields: Partial<Pair>): Pair {
  return Object.assign(new Pair(), fields);
}

export function place(art: Disc["title"], lump: string, palette: number, x: number = 0, y: number = 0): void {
  Object.assign(art, { lump, palette, x, y });
}

export function addEpisode(disc: Disc, name: string, firstMap: number): Episode {
  const episode = Object.assign(new Episode(), { name, firstMap });
  Object.assign(episode.logo, disc.titleLogo);
  disc.episodes.push(episode);
  return episode;
}

/** With the usual picture and tracks. */
export function addCluster(disc: Disc, number: number, textY: number): Cluster {
  const [firstTrack, secondTrack] = [FIRST_TRACK + CdRole.FirstFinale, FIRST_TRACK + CdRole.Credits];
  const cluster = Object.assign(new Cluster(), { number, textY, firstTrack, secondTrack });
  Object.assign(cluster.picture, disc.menuBack);
  disc.clusters.push(cluster);
  return cluster;
}

export function addCredits(disc: Disc, back: [string, number], words: [string, number, number]): CreditsPage {
  const page = Object.assign(new CreditsPage(), { scroll: 256 });
  place(page.background, ...back);
  place(page.words, ...words);
  disc.credits.push(page);
  return page;
}

function addCast(cluster: Cluster): Cluster {
  place(cluster.picture, "DEMON", 0);
  return Object.assign(cluster, { hasCast: true });
}

function addMaps(disc: Disc, rows: MapRow[], clusterOf: (map: number) => number): void {
  for (const [i, [name, music, reverbMode, reverbDepth]] of rows.entries()) {
    disc.maps.push(Object.assign(new DiscMap(), { name, music, reverbMode, reverbDepth, cluster: clusterOf(i + 1) }));
  }
}

function addTextures(disc: Disc, flats: string, walls: string): void {
  disc.switches.push(...SWITCHES.map((name) => pair({ first: `SW1${name}`, last: `SW2${name}` })));
  for (const names of [flats, walls]) {
    for (const last of names.split(" ")) {
      const mask = last.startsWith("TVSNOW") ? 1 : 3;
      disc.animations.push(pair({ first: `${last.slice(0, -1)}1`, last, isFlat: names === flats, mask }));
    }
  }
}

function withScreens(game: DiscGame): Disc {
  const isDoom = game === DiscGame.Doom;
  const disc = Object.assign(new Disc(), {
    game,
    finalRules: !isDoom,
    demoCount: 2,
    titleStyle: isDoom ? 0 : 1,
    firePalette: 15,
    plaquePalette: isDoom ? 0 : 20,
  });
  place(disc.status, "STATUS", 16);
  place(disc.title, "TITLE", 17);
  place(disc.titleLogo, "DOOM", isDoom ? 17 : 16, 75, 20);
  place(disc.menuBack, "BACK", isDoom ? 0 : 17);
  place(disc.tallyBack, "BACK", isDoom ? 0 : 17);
  place(disc.optionsTile, isDoom ? "MARB01" : "TILE", isDoom ? 0 : 20);
  return disc;
}

export function doomDisc(): Disc {
  const disc = Object.assign(withScreens(DiscGame.Doom), { regularMaps: 54 });
  addMaps(disc, DOOM_MAPS, (map) => map <= 30 || (map >= 55 && map <= 57) ? 1 : 2);
  addEpisode(disc, "Ultimate Doom", 1);
  addEpisode(disc, "Doom II", 31);
  addCluster(disc, 1, 45);
  addCast(addCluster(disc, 2, 45)).firstTrack = FIRST_TRACK + CdRole.LastFinale;
  addCredits(disc, ["IDCRED1", 18], ["IDCRED2", 16, 9]).scroll = 182;
  addCredits(disc, ["WMSCRED1", 19], ["WMSCRED2", 16, 7]).scroll = 228;
  addTextures(disc, FLAT_ANIMATIONS, WALL_ANIMATIONS);
  return disc;
}

export function finalDoomDisc(): Disc {
  const disc = Object.assign(withScreens(DiscGame.FinalDoom), { regularMaps: 30 });
  addMaps(disc, FINAL_DOOM_MAPS, (map) => map <= 13 ? 1 : map <= 24 ? 2 : 3);
  addEpisode(disc, "Master Levels", 1);
  addEpisode(disc, "TNT", 14);
  addEpisode(disc, "Plutonia", 25);
  addCluster(disc, 1, 22);
  addCluster(disc, 2, 29);
  addCast(addCluster(disc, 3, 15));
  addCredits(disc, ["TITLE", 17], ["LEVCRED2", 19, 11]);
  addCredits(disc, ["WMSCRED1", 19], ["WMSCRED2", 19, 5]);
  addCredits(disc, ["IDCRED1", 18], ["IDCRED2", 19, 9]);
  addTextures(disc, `${FLAT_ANIMATIONS} GLOW04`, `${WALL_ANIMATIONS} WFALL4`);
  return disc;
}

/** What holds until the disc's map info says otherwise. */
export function masterEditionDefaults(): Disc {
  const disc = Object.assign(withScreens(DiscGame.MasterEdition), { regularMaps: 30, demoCount: 7 });
  disc.titleLogo.palette = 21;
  disc.tallyBack.lump = "";
  return disc;
}
