// The top screen: the view, for one eye at a time, and a menu's heading.
import { clamp, UNIT } from "../core/fixed.ts";
import { isPsx } from "../data/disc.ts";
import { isUserGame } from "../game/flow.ts";
import { Phase, session } from "../game/session.ts";
import { FULL_TRAVEL } from "../input/controls.ts";
import { CONVERGENCE } from "../render/camera.ts";
import { FULL_WIDTH, lens, PAGE_FOCUS } from "../render/lens.ts";
import { drawView } from "../render/renderer.ts";
import { PAGE_WIDTH, Pane, wholeScreen } from "../render/screen.ts";
import { isOn, Option, options } from "../settings/options.ts";
import { smallFont } from "../ui/font.ts";
import { drawPauseSign } from "../ui/level_screen.ts";
import { drawMelt } from "../ui/melt.ts";
import { currentPage } from "../ui/menu/pages.ts";
import { menu } from "../ui/menu/state.ts";
import { drawCaption } from "../ui/psx/caption.ts";
import { drawPsxScene } from "../ui/psx/ui.ts";
import { seats } from "../ui/seat.ts";
import { drawStatusBar, statusRows } from "../ui/status_bar.ts";
import { paletteOf } from "../ui/tint.ts";
import { drawScene } from "../ui/ui.ts";
import { drawTopBackground } from "./background.ts";
import { isControlsPage } from "./controls_screen.ts";
import { coarseness } from "./detail.ts";
import { BarPlace, barPlace, blankColumns, plainPalette, SCREEN_HEIGHT, TOP_WIDTH } from "./panes.ts";
import { drawMenuHeading } from "./touch_menu.ts";

/** With the slider at its top, the furthest things lie twice this many pixels apart. */
const LARGEST_SHIFT = 6;
const WITHOUT_BAR = FULL_WIDTH + 1;

/** What both eyes see alike, and the view of one. */
const flatPane = new Pane();
const eyePane = new Pane();
/** How far right the view is moved for the eye that is being drawn. */
let eyeShift: number = 0;

/** A game in progress stays behind most menus, so that an option is seen to apply. */
export function isSceneHidden(): boolean {
  if (!menu.isOpen()) return false;
  return session.phase !== Phase.Level || !isUserGame() || currentPage().backdrop !== "" || isControlsPage();
}

export function showsView(): boolean {
  return session.phase === Phase.Level && !isSceneHidden();
}

/** The right eye's shift. 0 if the frame is flat. */
export function shiftFor(depth: number): number {
  return showsView() ? ((clamp(depth, 0, FULL_TRAVEL) * LARGEST_SHIFT + FULL_TRAVEL - 1) / FULL_TRAVEL) | 0 : 0;
}

export function chooseEye(shift: number): void {
  eyeShift = shift;
}

export function drawTopScreen(tinted: boolean): void {
  wholeScreen.palette = plainPalette();
  if (isSceneHidden()) drawTopBackground();
  else if (isPsx()) drawPsxScene();
  else {
    drawScene(tinted);
    drawMelt();
  }
  if (menu.isOpen()) drawMenuHeading();
}

export function drawTopLevel(tinted: boolean): void {
  const seat = seats[0];
  const width = isOn(Option.WideView) ? TOP_WIDTH : PAGE_WIDTH;
  flatPane.place((TOP_WIDTH - width) >> 1, 0, width, SCREEN_HEIGHT, wholeScreen.rows);
  flatPane.palette = tinted && !isPsx() ? paletteOf(seat.player()) : plainPalette();
  const barTop = flatPane.rows - statusRows();
  if (barPlace() === BarPlace.TopScreen) {
    const size = options[Option.ScreenSize];
    drawEyeView(size, 0);
    if (size < WITHOUT_BAR) drawStatusBar(flatPane, seat.player(), seat.face.portrait, barTop);
  } else drawEyeView(WITHOUT_BAR, (SCREEN_HEIGHT >> 1) - (flatPane.screenY(barTop) >> 1));
  const message = seat.messageTics > 0 ? seat.message : "";
  if (isPsx()) drawCaption(flatPane, message, (barPlace() === BarPlace.TopScreen ? barTop : flatPane.rows) - 2);
  else smallFont.draw(flatPane, message, -flatPane.margin, 0);
  drawPauseSign(0);
}

/**
 * The eyes look parallel, and each picture is then moved outwards, which brings the screen's own depth in from infinity
 * to CONVERGENCE. Only the columns that both pictures cover are kept, so that the view's edges lie at that depth too.
 */
function drawEyeView(size: number, lift: number): void {
  const inset = Math.abs(eyeShift);
  const width = Math.min(flatPane.width, TOP_WIDTH - 2 * inset);
  const left = (TOP_WIDTH - width) >> 1;
  eyePane.place(left + eyeShift, 0, width, SCREEN_HEIGHT, flatPane.rows);
  eyePane.palette = flatPane.palette;
  lens.leastCoarseness = coarseness();
  drawView(seats[0].player(), eyePane, size, ((eyeShift * CONVERGENCE * UNIT) / PAGE_FOCUS) | 0, lift);
  blankColumns(0, left + inset);
  blankColumns(left + width - inset, TOP_WIDTH);
}
