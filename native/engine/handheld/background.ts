// What lies behind menus, and on the touch screen between levels. All of it is the game's own.
import { type Art, disc, isPsx } from "../data/disc.ts";
import { isSequel } from "../data/game.ts";
import { findFlat, findLump } from "../data/wad.ts";
import { Phase, session } from "../game/session.ts";
import { tileFlat } from "../render/draw.ts";
import { KeptArea } from "../render/kept.ts";
import { type Pane, wholeScreen } from "../render/screen.ts";
import { renamed } from "../rules/texts.ts";
import { currentPage } from "../ui/menu/pages.ts";
import { menu, Page } from "../ui/menu/state.ts";
import { drawPage, spanOf } from "../ui/pictures.ts";
import { drawBackground } from "../ui/psx/art.ts";
import { drawPsxMenuBack } from "../ui/psx/menu_drawing.ts";
import { topPane, touchPane } from "./panes.ts";

/** A PC game's wallpaper was not made to carry lettering, so it is shown through this colormap. */
const DIMMED = 14;

const keptTop = new KeptArea();
const keptTouch = new KeptArea();

function drawWallpaper(pane: Pane, kept: KeptArea): void {
  if (kept.restore(pane, -pane.margin, 0, spanOf(pane), pane.rows, 0)) return;
  const flat = findFlat(renamed(isSequel() ? "GRNROCK" : "FLOOR7_2"));
  tileFlat(pane, flat, -pane.margin, 0, spanOf(pane), pane.rows, DIMMED);
  kept.keep();
}

export function drawTopBackground(): void {
  if (isPsx()) {
    if (menu.page() === Page.PsxMain) drawPsxMenuBack(wholeScreen);
    else drawBackground(wholeScreen, disc.optionsTile, true);
  } else if (currentPage().backdrop !== "") drawPage(currentPage().backdrop);
  else drawWallpaper(topPane, keptTop);
}

function psxArt(): Art {
  if (menu.isOpen()) return menu.page() === Page.PsxMain ? disc.menuBack : disc.optionsTile;
  return session.phase === Phase.Tally ? disc.tallyBack : disc.menuBack;
}

export function drawTouchBackground(): void {
  if (!isPsx()) drawWallpaper(touchPane, keptTouch);
  else if (!keptTouch.restore(touchPane, 0, 0, touchPane.columns, touchPane.rows, findLump(psxArt().lump))) {
    // That function keeps a copy too, but only one, which the top screen needs.
    drawBackground(touchPane, psxArt(), psxArt() === disc.optionsTile);
    keptTouch.keep();
  }
}
