// What a PlayStation disc says of itself, or its program knew: maps, episodes, finales, screens and animations.
// The build fills in a Disc and stores it in the pack, by the same description that reads it back here.
import { readI32 } from "../core/bytes.ts";
import { WITH_PSX } from "../core/target.ts";
import { Archive } from "../save/archive.ts";
import { findLump, NO_LUMP, readLump } from "./wad.ts";

export const DISC_LUMP: string = "PSXDISC";
/** A map's number goes up to this. */
export const LAST_MAP: number = 255;

// deno-fmt-ignore
export enum DiscGame { None, Doom, FinalDoom, MasterEdition }

/** The uses of CD tracks. On a retail disc each is on the track that is two higher. */
// deno-fmt-ignore
export enum CdRole { Title, Menu, Credits, Intermission, Club, FirstFinale, LastFinale }

/** A picture with its palette, and its place if it has a fixed one. The lump is "" if there is none. */
export class Art {
  lump: string = "";
  palette: number = 0;
  x: number = 0;
  y: number = 0;

  describe(archive: Archive): void {
    this.lump = archive.text(this.lump);
    this.palette = archive.index(this.palette, 256);
    this.x = archive.range(this.x, -0x8000, 0x7fff);
    this.y = archive.range(this.y, -0x8000, 0x7fff);
  }
}

export class DiscMap {
  name: string = "";
  cluster: number = 0;
  /** Song n is sequence 89 + n, and 0 is silence. With `cdMusic` it is a CD track's number. */
  music: number = 0;
  cdMusic: boolean = false;
  reverbMode: number = 0;
  reverbDepth: number = 0;
  noIntermission: boolean = false;
  /** The lump of its sky, which is also a wall texture of that name. */
  readonly sky: Art = new Art();
  fireSky: boolean = false;

  describe(archive: Archive): void {
    this.name = archive.text(this.name);
    this.cluster = archive.int(this.cluster);
    this.music = archive.index(this.music, 1025);
    this.cdMusic = archive.flag(this.cdMusic);
    this.reverbMode = archive.index(this.reverbMode, 10);
    this.reverbDepth = archive.range(this.reverbDepth, -0x8000, 0x7fff);
    this.noIntermission = archive.flag(this.noIntermission);
    this.sky.describe(archive);
    this.fireSky = archive.flag(this.fireSky);
  }
}

export class Episode {
  name: string = "";
  firstMap: number = 1;
  hidden: boolean = false;
  readonly logo: Art = new Art();

  describe(archive: Archive): void {
    this.name = archive.text(this.name);
    this.firstMap = archive.range(this.firstMap, 1, LAST_MAP + 1);
    this.hidden = archive.flag(this.hidden);
    this.logo.describe(archive);
  }
}

/** A run of maps, and the finale that follows it. */
export class Cluster {
  number: number = 0;
  readonly picture: Art = new Art();
  /** Its lines, with a line feed between each two. "" if the disc's program did not yield it. */
  text: string = "";
  textX: number = 0;
  textY: number = 0;
  centred: boolean = true;
  smallFont: boolean = false;
  /** The numbers of the CD track that plays once, and of the one that then repeats. */
  firstTrack: number = 0;
  secondTrack: number = 0;
  hasCast: boolean = false;
  skipsFinale: boolean = false;
  hidesNextMap: boolean = false;

  describe(archive: Archive): void {
    this.number = archive.int(this.number);
    this.picture.describe(archive);
    this.text = archive.text(this.text);
    this.textX = archive.range(this.textX, -0x8000, 0x7fff);
    this.textY = archive.range(this.textY, -0x8000, 0x7fff);
    this.centred = archive.flag(this.centred);
    this.smallFont = archive.flag(this.smallFont);
    this.firstTrack = archive.index(this.firstTrack, 100);
    this.secondTrack = archive.index(this.secondTrack, 100);
    this.hasCast = archive.flag(this.hasCast);
    this.skipsFinale = archive.flag(this.skipsFinale);
    this.hidesNextMap = archive.flag(this.hidesNextMap);
  }
}

export class CreditsPage {
  readonly background: Art = new Art();
  /** It scrolls up by `scroll` rows. */
  readonly words: Art = new Art();
  scroll: number = 0;
  additive: boolean = false;

  describe(archive: Archive): void {
    this.background.describe(archive);
    this.words.describe(archive);
    this.scroll = archive.index(this.scroll, 0x8000);
    this.additive = archive.flag(this.additive);
  }
}

/** Two walls that make a switch, or the ends of a run of walls or flats that animates. */
export class Pair {
  first: string = "";
  last: string = "";
  isFlat: boolean = false;
  /** An animation steps in each tick whose number has none of these bits. */
  mask: number = 0;

  describe(archive: Archive): void {
    this.first = archive.text(this.first);
    this.last = archive.text(this.last);
    this.isFlat = archive.flag(this.isFlat);
    this.mask = archive.index(this.mask, 0x8000);
  }
}

export class Disc {
  game: DiscGame = DiscGame.None;
  pal: boolean = false;
  /** Final Doom's movement, demo header and limit on lost souls. */
  finalRules: boolean = false;
  /** Maps past this one are secret. */
  regularMaps: number = 0;
  /** The lumps DEMO1 and on. */
  demoCount: number = 0;
  /** 0 is Doom's and 1 is Final Doom's. The Master Edition's are higher. */
  titleStyle: number = 0;
  titleTrack: CdRole = CdRole.Title;
  firePalette: number = 0;
  /** Of LOADING, PAUSE and the like. */
  plaquePalette: number = 0;
  readonly status: Art = new Art();
  readonly title: Art = new Art();
  readonly secondTitle: Art = new Art();
  readonly titleLogo: Art = new Art();
  readonly menuBack: Art = new Art();
  readonly tallyBack: Art = new Art();
  readonly optionsTile: Art = new Art();
  /** From map 1. */
  readonly maps: DiscMap[] = [];
  readonly episodes: Episode[] = [];
  readonly clusters: Cluster[] = [];
  readonly credits: CreditsPage[] = [];
  /** The publishers' and legal screens that come before the title. */
  readonly logos: Art[] = [];
  readonly switches: Pair[] = [];
  readonly animations: Pair[] = [];

  describe(archive: Archive): void {
    this.game = archive.range(this.game, DiscGame.Doom, DiscGame.MasterEdition);
    this.pal = archive.flag(this.pal);
    this.finalRules = archive.flag(this.finalRules);
    this.regularMaps = archive.index(this.regularMaps, LAST_MAP + 1);
    this.demoCount = archive.index(this.demoCount, 100);
    this.titleStyle = archive.index(this.titleStyle, 100);
    this.titleTrack = archive.index(this.titleTrack, CdRole.LastFinale + 1);
    this.firePalette = archive.index(this.firePalette, 256);
    this.plaquePalette = archive.index(this.plaquePalette, 256);
    this.status.describe(archive);
    this.title.describe(archive);
    this.secondTitle.describe(archive);
    this.titleLogo.describe(archive);
    this.menuBack.describe(archive);
    this.tallyBack.describe(archive);
    this.optionsTile.describe(archive);
    const mapCount = archive.count(this.maps.length);
    while (this.maps.length < mapCount) this.maps.push(new DiscMap());
    for (const map of this.maps) map.describe(archive);
    const episodeCount = archive.count(this.episodes.length);
    while (this.episodes.length < episodeCount) this.episodes.push(new Episode());
    for (const episode of this.episodes) episode.describe(archive);
    const clusterCount = archive.count(this.clusters.length);
    while (this.clusters.length < clusterCount) this.clusters.push(new Cluster());
    for (const cluster of this.clusters) cluster.describe(archive);
    const creditCount = archive.count(this.credits.length);
    while (this.credits.length < creditCount) this.credits.push(new CreditsPage());
    for (const page of this.credits) page.describe(archive);
    const logoCount = archive.count(this.logos.length);
    while (this.logos.length < logoCount) this.logos.push(new Art());
    for (const logo of this.logos) logo.describe(archive);
    describePairs(archive, this.switches);
    describePairs(archive, this.animations);
  }

  forget(): void {
    this.game = DiscGame.None;
    this.maps.length = 0;
    this.episodes.length = 0;
    this.clusters.length = 0;
    this.credits.length = 0;
    this.logos.length = 0;
    this.switches.length = 0;
    this.animations.length = 0;
  }
}

function describePairs(archive: Archive, pairs: Pair[]): void {
  const pairCount = archive.count(pairs.length);
  while (pairs.length < pairCount) pairs.push(new Pair());
  for (const pair of pairs) pair.describe(archive);
}

export const disc: Disc = new Disc();
const UNLISTED_MAP = new DiscMap();

export function loadDisc(): void {
  disc.forget();
  const lump = findLump(DISC_LUMP);
  if (lump === NO_LUMP) return;
  const bytes = readLump(lump);
  const archive = new Archive();
  for (let at = 0; at + 4 <= bytes.length; at += 4) archive.int(readI32(bytes, at));
  archive.startReading(false);
  disc.describe(archive);
}

/** Whether the game is a PlayStation disc's. Whatever this guards is left out of a build without WITH_PSX. */
export function isPsx(): boolean {
  return WITH_PSX && disc.game !== DiscGame.None;
}

export function vblanksPerSecond(): number {
  return disc.pal ? 50 : 60;
}

/** How long a tick of the world lasts. */
export function vblanksPerTick(): number {
  return disc.pal ? 3 : 4;
}

export function discMap(map: number): DiscMap {
  return map >= 1 && map <= disc.maps.length ? disc.maps[map - 1] : UNLISTED_MAP;
}

export function clusterOf(map: number): Cluster | null {
  for (const cluster of disc.clusters) if (cluster.number === discMap(map).cluster) return cluster;
  return null;
}
