// The 3D view. docs/renderer.md tells how a frame is made.
import type { Fixed } from "../core/fixed.ts";
import { COLUMN_ORDER, GAME_WAVE } from "../core/target.ts";
import { isPsx } from "../data/disc.ts";
import { type Lump, NO_LUMP } from "../data/wad.ts";
import { level } from "../play/level.ts";
import type { Player } from "../play/player.ts";
import { Option, options } from "../settings/options.ts";
import { flatAnimations, listAnimations, textureAnimations } from "./animation.ts";
import { drawBorder } from "./border.ts";
import { cache, pictureBudget } from "./cache.ts";
import { placeCamera } from "./camera.ts";
import { gaps } from "./gaps.ts";
import { glyphs } from "./glyphs.ts";
import { fitLens, FULL_WIDTH, lens } from "./lens.ts";
import { fitLightingToLens, lightFor } from "./lighting.ts";
import { occluders } from "./occluders.ts";
import { openings } from "./openings.ts";
import { loadPalettes } from "./palette.ts";
import { clearPlanes, drawPlanes } from "./planes.ts";
import { seedFuzz } from "./posts.ts";
import { preloadLevel } from "./preload.ts";
import { loadPsxLights, psxLightFor } from "./psx/lighting.ts";
import { isPsxView, WITH_PSX_VIEW } from "./psx/look.ts";
import { loadPsxPalettes } from "./psx/palettes.ts";
import { choosePsxSky, drawPsxSky, putOutFire } from "./psx/sky.ts";
import { choosePage, PAGE_HEIGHT, type Pane, screen, wholeScreen } from "./screen.ts";
import { chooseSky } from "./sky.ts";
import { listSprites } from "./sprite_directory.ts";
import { clearSprites, drawSpritesAndGrilles } from "./sprites.ts";
import { walkTree } from "./walk.ts";
import { drawWeapon } from "./weapon.ts";

export { STATUS_ROWS, viewLeft, viewTop } from "./lens.ts";

/** The map whose pictures are loaded. */
let preparedMap: Lump = NO_LUMP;

/** Call it once the WADs, textures and patches are loaded. */
export function resetRenderer(): void {
  cache.clear();
  choosePage(isPsx());
  if (isPsx()) {
    loadPsxPalettes();
    loadPsxLights();
  } else loadPalettes();
  putOutFire();
  listSprites();
  listAnimations();
  preparedMap = NO_LUMP;
  wholeScreen.palette = 0;
}

function canDraw(): boolean {
  return WITH_PSX_VIEW || !isPsx();
}

/** Call it once a map is loaded and its things are placed. */
export function prepareLevel(): void {
  if (isPsx()) choosePsxSky();
  if (level.lump === preparedMap || !canDraw()) return;
  preparedMap = level.lump;
  chooseSky();
  preloadLevel();
}

/**
 * Draws what a player sees, at a screen size from 3 to 11. Only 11 touches the status bar's rows.
 * The PlayStation's view is never smaller than 10, and takes its palette from the player rather than the pane.
 * For a stereo pair, `eyeOffset` moves the eye to the right. `lift` raises the horizon by that many real rows.
 */
export function drawView(player: Player, pane: Pane, size: number, eyeOffset: Fixed = 0, lift: number = 0): void {
  if (!canDraw()) return;
  if (cache.size > pictureBudget()) cache.clear();
  if (isPsxView()) size = Math.max(size, FULL_WIDTH);
  if (size < FULL_WIDTH) drawBorder(pane, size);
  if (fitLens(pane, size, options[Option.LowDetail], lift)) fitLightingToLens();
  placeCamera(player, eyeOffset);
  if (isPsxView()) psxLightFor(player);
  else lightFor(player, pane.palette);
  flatAnimations.update();
  textureAnimations.update();
  seedFuzz();
  gaps.open(lens.width);
  openings.open();
  occluders.clear(lens.width);
  clearPlanes();
  clearSprites();

  walkTree();
  // The PlayStation paints over a backdrop, which shows wherever a wall has no texture.
  if (isPsxView()) drawPsxSky(0, lens.width, 0);
  drawPlanes();
  drawSpritesAndGrilles();
  drawWeapon(player, pane.rows < PAGE_HEIGHT);
  if (lens.coarseness > 0 && !(GAME_WAVE && glyphs.stretchView)) widenColumns();
}

/** A coarse view is drawn narrow, at the left of its window, and spread out from the right. */
function widenColumns(): void {
  const pixels = screen.pixels;
  const shift = lens.coarseness;
  if (COLUMN_ORDER) {
    const foot = lens.corner - lens.height + 1;
    for (let x = lens.pixelWidth - 1; x > 0; x--) {
      const from = foot + (x >> shift) * screen.height;
      pixels.copyWithin(foot + x * screen.height, from, from + lens.height);
    }
    return;
  }
  for (let y = 0; y < lens.height; y++) {
    const row = lens.corner + y * screen.width;
    for (let x = lens.pixelWidth - 1; x > 0; x--) pixels[row + x] = pixels[row + (x >> shift)];
  }
}
