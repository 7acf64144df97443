// The Master Edition keeps in three text files what the retail games have in their programs.
import { type Art, CdRole, type Disc, DiscMap, LAST_MAP } from "../../native/engine/data/disc.ts";
import { Tokens } from "./map_info_tokens.ts";
import { addCluster, addCredits, addEpisode, masterEditionDefaults, pair, place } from "./retail.ts";

/** In the order in which they are read. */
export const MAP_INFO_FILES: readonly string[] = ["PSXGMINF.TXT", "PSXMPINF.TXT", "PSXTXINF.TXT"];

export interface Sky {
  /** Its number in the SKYPALS lump. */
  palette: number;
  fire: boolean;
}

const MOST_LINES = 30;
const LONGEST_LINE = 32;

export class MapInfo {
  readonly disc: Disc = masterEditionDefaults();
  /** By the name of the sky's texture. */
  readonly skies: Map<string, Sky> = new Map();
  #mapCount: number = 0;
  #tokens: Tokens = new Tokens("", "");

  read(source: string, file: string): void {
    const tokens = this.#tokens = new Tokens(source, file);
    const ends = (): { first: string; last: string } => ({ first: tokens.name(), last: tokens.name() });
    const animation = (isFlat: boolean): number =>
      this.disc.animations.push(pair({ ...ends(), isFlat, mask: tokens.number(0, 0x7fff) }));
    tokens.statements({
      gameinfo: () => this.#game(),
      map: () => this.#map(),
      cluster: () => this.#cluster(),
      sky: () => this.#sky(),
      swtexpic: () => this.disc.switches.push(pair(ends())),
      tanimpic: () => animation(false),
      fanimpic: () => animation(true),
    }, "end");
  }

  /** For when all the files have been read. */
  finish(): Disc {
    const { disc } = this;
    this.#listMapsUpTo(this.#mapCount);
    if (this.#mapCount > 0) disc.maps.length = this.#mapCount;
    disc.regularMaps = Math.min(disc.regularMaps, disc.maps.length);
    if (disc.episodes.length === 0) addEpisode(disc, "Master Edition", 1);
    for (const episode of disc.episodes) if (episode.hidden) episode.firstMap = disc.regularMaps + 1;
    if (disc.tallyBack.lump === "") Object.assign(disc.tallyBack, disc.menuBack);
    return disc;
  }

  #listMapsUpTo(count: number): void {
    while (this.disc.maps.length < count) this.disc.maps.push(new DiscMap());
  }

  #palette(otherwise?: number): number {
    return this.#tokens.number(0, 255, otherwise);
  }

  #offset(otherwise?: number): number {
    return this.#tokens.number(-0x8000, 0x7fff, otherwise);
  }

  #art(art: Art): void {
    place(art, this.#tokens.name(), this.#palette(0), this.#offset(0), this.#offset(0));
  }

  #game(): void {
    const [{ disc }, tokens] = [this, this.#tokens];
    tokens.block({
      nummaps: () => this.#mapCount = tokens.number(1, LAST_MAP),
      numregularmaps: () => disc.regularMaps = tokens.number(1, LAST_MAP),
      numdemos: () => disc.demoCount = tokens.number(0, 99),
      palui: () => disc.plaquePalette = this.#palette(),
      picstatus: () => this.#art(disc.status),
      picback: () => this.#art(disc.menuBack),
      picinter: () => this.#art(disc.tallyBack),
      pictile: () => this.#art(disc.optionsTile),
      pictitlelogo: () => this.#art(disc.titleLogo),
      episodes: () => tokens.block({ "": () => this.#episode(false), picsecret: () => this.#episode(true) }),
      credits: () => tokens.block({ "": () => this.#credits() }),
      title: () => this.#title(),
    });
  }

  #title(): void {
    const [{ disc }, tokens] = [this, this.#tokens];
    disc.titleStyle = tokens.number(0, 3);
    tokens.block({
      pictitle: () => this.#art(disc.title),
      pictitle2: () => this.#art(disc.secondTitle),
      palfire: () => disc.firePalette = this.#palette(),
      cdmusic: () => disc.titleTrack = tokens.number(0, CdRole.LastFinale),
    });
  }

  #episode(hidden: boolean): void {
    const tokens = this.#tokens;
    const episode = hidden
      ? addEpisode(this.disc, "", 1)
      : addEpisode(this.disc, tokens.text(), tokens.number(1, LAST_MAP));
    episode.hidden = hidden;
    // A text is a logo only if it does not start the next row.
    const lump = tokens.isAt("text") && tokens.isOnSameLine() ? tokens.name() : "DOOM";
    const palette = tokens.number(-0x8000, 255, -1);
    place(episode.logo, lump, palette < 0 ? 21 : palette, this.#offset(75), this.#offset(20));
  }

  #credits(): void {
    const tokens = this.#tokens;
    const back: [string, number] = [tokens.name(), this.#palette()];
    addCredits(this.disc, back, [tokens.name(), this.#palette(), this.#offset(0)]).additive = this.#offset(0) > 0;
  }

  #map(): void {
    const tokens = this.#tokens;
    const number = tokens.number(1, LAST_MAP);
    this.#listMapsUpTo(number);
    const map = this.disc.maps[number - 1];
    map.name = tokens.text().slice(0, LONGEST_LINE);
    tokens.block({
      music: () => map.music = tokens.number(0, 1024),
      playcdmusic: () => map.cdMusic = tokens.flag(),
      cluster: () => map.cluster = this.#offset(),
      nointermission: () => map.noIntermission = tokens.flag(),
      reverbmode: () => map.reverbMode = tokens.number(0, 9),
      reverbdepth: () => map.reverbDepth = Math.min(tokens.number(-0x8000, Infinity), 0x7fff),
    });
  }

  #cluster(): void {
    const tokens = this.#tokens;
    const cluster = addCluster(this.disc, tokens.number(1, 255), 15);
    tokens.block({
      pic: () => cluster.picture.lump = tokens.name(),
      picpal: () => cluster.picture.palette = this.#palette(),
      cdmusica: () => cluster.firstTrack = tokens.number(0, 99),
      cdmusicb: () => cluster.secondTrack = tokens.number(0, 99),
      textx: () => cluster.textX = this.#offset(),
      texty: () => cluster.textY = this.#offset(),
      skipfinale: () => cluster.skipsFinale = tokens.flag(),
      hidenextmapforfinale: () => cluster.hidesNextMap = tokens.flag(),
      enablecast: () => cluster.hasCast = tokens.flag(),
      nocentertext: () => cluster.centred = !tokens.flag(),
      smallfont: () => cluster.smallFont = tokens.flag(),
      text: () => {
        const lines: string[] = [];
        while (tokens.isAt("text")) lines.push(tokens.text().slice(0, LONGEST_LINE));
        cluster.text = lines.slice(0, MOST_LINES).join("\n");
      },
    });
  }

  #sky(): void {
    const tokens = this.#tokens;
    const sky = { palette: 0, fire: false };
    this.skies.set(tokens.name().replace(/^F_(?=SKY)/, ""), sky);
    tokens.block({ pal: () => sky.palette = this.#palette(), fire: () => sky.fire = tokens.flag() });
  }
}
