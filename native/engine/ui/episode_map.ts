// The maps of the first three episodes, which lie behind their tallies.
import { clamp } from "../core/fixed.ts";
import { drawPatch } from "../render/draw.ts";
import type { Patch } from "../render/patch.ts";
import { PAGE_HEIGHT, PAGE_WIDTH, wholeScreen } from "../render/screen.ts";
import { drawPage, drawPicture, picture } from "./pictures.ts";

export const MAPPED_EPISODES: number = 3;
const SECRET_MAP = 9;

interface Animation {
  x: number;
  y: number;
  frames: readonly string[];
  /** Tics to a frame. */
  period: number;
  /** If it is not 0, the animation shows only on the way to this map, and runs once. */
  before: number;
}

interface EpisodeMap {
  background: string;
  /** x and y of each level. */
  sites: Int32Array;
  animations: readonly Animation[];
}

/** For build time only: the pictures of one of an episode's animations. */
function framesOf(episode: number, animation: number, count: number): string[] {
  return Array.from({ length: count }, (_, frame) => `WIA${episode - 1}0${animation}0${frame}`);
}

function loops(episode: number, places: number[][]): Animation[] {
  return places.map(([x, y, period = 11], index) => ({ x, y, frames: framesOf(episode, index, 3), period, before: 0 }));
}

/** The second episode's tower, as far as it has been built. */
function tower(stage: number, before: number): Animation {
  return { x: 128, y: 136, frames: framesOf(2, stage, 1), period: 11, before };
}

// deno-fmt-ignore
const EPISODE_MAPS: readonly EpisodeMap[] = [
  {
    background: "WIMAP0",
    sites: Int32Array.of(185, 164, 148, 143, 69, 122, 209, 102, 116, 89, 166, 55, 71, 56, 135, 29, 71, 24),
    animations: loops(1, [
      [224, 104], [184, 160], [112, 136], [72, 112], [88, 96], [64, 48], [192, 40], [136, 16], [80, 16], [64, 24],
    ]),
  },
  {
    background: "WIMAP1",
    sites: Int32Array.of(254, 25, 97, 50, 188, 64, 128, 78, 214, 92, 133, 130, 208, 136, 148, 140, 235, 158),
    animations: [
      ...[0, 1, 2, 3, 4, 5, 6].map((stage) => tower(stage, stage + 2)),
      { x: 192, y: 144, frames: framesOf(2, 7, 3), period: 11, before: SECRET_MAP },
      tower(4, SECRET_MAP),
    ],
  },
  {
    background: "WIMAP2",
    sites: Int32Array.of(156, 168, 48, 154, 174, 95, 265, 75, 130, 48, 279, 23, 198, 48, 140, 25, 281, 136),
    animations: loops(3, [[104, 168], [40, 136], [160, 96], [104, 80], [120, 32], [40, 0, 8]]),
  },
];

/** `travelTics` counts from when the figures gave way to the map, and is 0 before. */
export function drawEpisodeMap(episode: number, nextMap: number, tics: number, travelTics: number): void {
  const map = EPISODE_MAPS[episode - 1];
  drawPage(map.background);
  for (const animation of map.animations) {
    const count = animation.frames.length;
    // Each loop is out of step with the others by an amount that its place gives.
    let frame = ((((tics & 0xffffff) + animation.x + animation.y) / animation.period) | 0) % count;
    if (animation.before !== 0) {
      if (animation.before !== nextMap || (count > 1 && travelTics === 0)) continue;
      frame = clamp(((travelTics - 1) / animation.period) | 0, 0, count - 1);
    }
    drawPicture(animation.frames[frame], animation.x, animation.y);
  }
}

/** Marks the levels that are behind the players. */
export function drawConquests(episode: number, lastMap: number, nextMap: number, foundSecret: boolean): void {
  const furthest = lastMap === SECRET_MAP ? nextMap - 1 : lastMap;
  for (let map = 1; map <= SECRET_MAP; map++) {
    if (map <= furthest || (map === SECRET_MAP && foundSecret)) drawAtSite(picture("WISPLAT"), episode, map);
  }
}

/** Points at a level, from whichever side has room. */
export function drawPointer(episode: number, map: number): void {
  if (!drawAtSite(picture("WIURH0"), episode, map)) drawAtSite(picture("WIURH1"), episode, map);
}

/** Whether the picture fitted on the page. If not, it is left out. */
function drawAtSite(patch: Patch, episode: number, map: number): boolean {
  if (map < 1 || map > SECRET_MAP) return false;
  const x = EPISODE_MAPS[episode - 1].sites[2 * map - 2];
  const y = EPISODE_MAPS[episode - 1].sites[2 * map - 1];
  const left = x - patch.left;
  const top = y - patch.top;
  if (left < 0 || top < 0 || left + patch.width >= PAGE_WIDTH || top + patch.height >= PAGE_HEIGHT) return false;
  drawPatch(wholeScreen, patch, x, y);
  return true;
}
