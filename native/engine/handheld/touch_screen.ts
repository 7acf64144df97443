// The touch screen: a menu, the automap with perhaps the status bar, a background, or nothing.
import { WIRELESS } from "../core/target.ts";
import { isPsx } from "../data/disc.ts";
import { isShowing, Scene } from "../game/psx/title.ts";
import { Phase, session } from "../game/session.ts";
import { Pane } from "../render/screen.ts";
import { drawAutomap } from "../ui/automap/drawing.ts";
import { smallFont } from "../ui/font.ts";
import { currentTitle } from "../ui/level_screen.ts";
import { menu } from "../ui/menu/state.ts";
import { seats } from "../ui/seat.ts";
import { drawStatusBar, statusRows } from "../ui/status_bar.ts";
import { drawLinkHealth } from "../ui/wireless.ts";
import { drawTouchBackground } from "./background.ts";
import { BarPlace, barPlace, blankColumns, SCREEN_HEIGHT, TOUCH_WIDTH, touchPane } from "./panes.ts";
import { drawTouchMenu } from "./touch_menu.ts";

const TITLE_INSET = 2;
const TITLE_ROWS = 11;

const pane = new Pane();

export function showsMap(): boolean {
  return session.phase === Phase.Level && !menu.isOpen();
}

/** Beside the status bar it holds the same page, shrunk about its centre. */
export function mapPane(): Pane {
  const height = SCREEN_HEIGHT - (barPlace() === BarPlace.TopScreen ? 0 : statusRows());
  const top = barPlace() === BarPlace.AboveMap ? statusRows() : 0;
  pane.place(0, top, TOUCH_WIDTH, height, SCREEN_HEIGHT, ((TOUCH_WIDTH * height) / SCREEN_HEIGHT) | 0);
  pane.palette = touchPane.palette;
  return pane;
}

export function drawTouchScreen(): void {
  if (menu.loading || (isPsx() && session.movingOn)) blankColumns(0, TOUCH_WIDTH);
  else if (menu.isOpen()) drawTouchMenu();
  else if (showsMap()) drawMapScreen();
  else if (session.phase === Phase.Title && !(isPsx() && isShowing(Scene.Credits))) blankColumns(0, TOUCH_WIDTH);
  else drawTouchBackground();
  if (WIRELESS) drawLinkHealth(touchPane);
}

function drawMapScreen(): void {
  const seat = seats[0];
  const map = mapPane();
  drawAutomap(map, map.rows, seat.automap, seat.player());
  smallFont.draw(touchPane, currentTitle(), TITLE_INSET, map.top + map.height - TITLE_ROWS);
  if (barPlace() === BarPlace.TopScreen) return;
  drawStatusBar(touchPane, seat.player(), seat.face.portrait, barPlace() === BarPlace.AboveMap ? 0 : map.height);
}
