// The bar below the view. It is drawn only when something on it changes, and copied on all other frames.
import { clamp } from "../core/fixed.ts";
import { isPsx } from "../data/disc.ts";
import { isSequel } from "../data/game.ts";
import { findFlat } from "../data/wad.ts";
import { Deathmatch, terms } from "../play/level.ts";
import { MOST_PLAYERS, type Player } from "../play/player.ts";
import { drawBackdrop, drawPatch, tileFlat } from "../render/draw.ts";
import { KeptArea } from "../render/kept.ts";
import { NO_PATCH, type Patch } from "../render/patch.ts";
import { STATUS_ROWS } from "../render/renderer.ts";
import type { Pane } from "../render/screen.ts";
import { Ammo, AMMO_COUNT, ammoOf, Weapon } from "../rules/arsenal.ts";
import { renamed } from "../rules/texts.ts";
import { FACE_NAMES } from "./face.ts";
import { shortNumerals, tallNumerals } from "./numerals.ts";
import { numbered, picture, spanOf } from "./pictures.ts";
import { drawBarePsxBar, drawPsxValues, PSX_STATUS_ROWS, psxKeyPicture, shownWeapon } from "./psx/status_bar.ts";
import { shownKeys } from "./seat.ts";

export const KEY_COLOURS: number = 3;

const FACE_X = 143;
const KEY_NAMES = numbered("STKEYS", 2 * KEY_COLOURS);
const UNOWNED_NAMES = numbered("STGNUM", 6, 2);
const FACE_BACKGROUNDS = numbered("STFB", MOST_PLAYERS);
/** By Ammo: where its line of the table is. */
const AMMO_ROWS = Int32Array.of(5, 11, 23, 17);

const bareBar = new KeptArea(true);
const fullBar = new KeptArea();
/** Every value that the full bar showed when it was kept, and a count of their changes. */
const shown = new Int32Array(8 + 2 * AMMO_COUNT);
let revision: number = 0;

/** A skull hides the card of its colour. */
export function keyPicture(player: Player, colour: number): Patch {
  if (isPsx()) return psxKeyPicture(shownKeys(player), colour);
  if ((player.keys >> (colour + KEY_COLOURS) & 1) !== 0) return picture(KEY_NAMES[colour + KEY_COLOURS]);
  return (player.keys >> colour & 1) !== 0 ? picture(KEY_NAMES[colour]) : NO_PATCH;
}

export function statusRows(): number {
  return isPsx() ? PSX_STATUS_ROWS : STATUS_ROWS;
}

export function drawStatusBar(pane: Pane, player: Player, portrait: number, top: number): void {
  const layout = (terms.isNetGame() ? player.index + 1 : 0) * 2 + (terms.deathmatch === Deathmatch.Off ? 0 : 1);
  noteValues(player, portrait, layout);
  if (fullBar.restore(pane, -pane.margin, top, spanOf(pane), statusRows(), revision)) return;
  if (!bareBar.restore(pane, -pane.margin, top, spanOf(pane), statusRows(), layout)) {
    if (isPsx()) drawBarePsxBar(pane, top);
    else drawBareBar(pane, player, top);
    bareBar.keep();
  }
  if (isPsx()) drawPsxValues(pane, player, shownKeys(player), portrait, top);
  else {
    drawValues(pane, player, top);
    drawPatch(pane, picture(FACE_NAMES[portrait]), FACE_X, top);
  }
  fullBar.keep();
}

function note(place: number, value: number): number {
  if (shown[place] !== value) revision = (revision + 1) | 0;
  shown[place] = value;
  return place + 1;
}

function noteValues(player: Player, portrait: number, layout: number): void {
  let place = note(0, layout);
  place = note(place, portrait);
  place = note(place, player.health);
  place = note(place, player.armor);
  place = note(place, isPsx() ? shownKeys(player) : player.keys);
  place = note(place, player.weapons);
  place = note(place, isPsx() ? shownWeapon(player) : ammoOf(player.weapon));
  place = note(place, player.score());
  for (let ammo = 0; ammo < AMMO_COUNT; ammo++) {
    place = note(place, player.ammo[ammo]);
    place = note(place, player.capacity(ammo));
  }
}

function drawBareBar(pane: Pane, player: Player, top: number): void {
  const flat = findFlat(renamed(isSequel() ? "GRNROCK" : "FLOOR7_2"));
  tileFlat(pane, flat, -pane.margin, top, spanOf(pane), STATUS_ROWS);
  drawBackdrop(pane, picture("STBAR"), top);
  if (terms.isNetGame()) drawPatch(pane, picture(FACE_BACKGROUNDS[player.index]), FACE_X, top);
  if (terms.deathmatch === Deathmatch.Off) drawPatch(pane, picture("STARMS"), 104, top);
}

function drawValues(pane: Pane, player: Player, top: number): void {
  const loaded = ammoOf(player.weapon);
  if (loaded < Ammo.None) tallNumerals.draw(pane, player.ammo[loaded], 44, top + 3, 1, 3);
  tallNumerals.drawPercentage(pane, player.health, 90, top + 3, 3);
  tallNumerals.drawPercentage(pane, player.armor, 221, top + 3, 3);
  if (terms.deathmatch === Deathmatch.Off) drawWeapons(pane, player, top);
  else tallNumerals.draw(pane, clamp(player.score(), -9, 99), 138, top + 3);
  for (let colour = 0; colour < KEY_COLOURS; colour++) {
    drawPatch(pane, keyPicture(player, colour), 239, top + 3 + colour * 10);
  }
  for (let ammo = 0; ammo < AMMO_COUNT; ammo++) {
    shortNumerals.draw(pane, player.ammo[ammo], 288, top + AMMO_ROWS[ammo], 1, 3);
    shortNumerals.draw(pane, player.capacity(ammo), 314, top + AMMO_ROWS[ammo], 1, 3);
  }
}

/** The numbers 2 to 7, in two rows, lit for the weapons that the player has. */
function drawWeapons(pane: Pane, player: Player, top: number): void {
  for (let cell = 0; cell < UNOWNED_NAMES.length; cell++) {
    const number = player.owns(Weapon.Pistol + cell) ? shortNumerals.digits[cell + 2] : picture(UNOWNED_NAMES[cell]);
    drawPatch(pane, number, 111 + cell % 3 * 12, top + (cell < 3 ? 4 : 14));
  }
}
