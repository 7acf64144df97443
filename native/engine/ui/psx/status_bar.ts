// What is on the PlayStation's status bar. When it is drawn is the PC bar's business.
import { Deathmatch, terms } from "../../play/level.ts";
import { Key, type Player } from "../../play/player.ts";
import { drawPatch, fillRect } from "../../render/draw.ts";
import { NO_PATCH, type Patch } from "../../render/patch.ts";
import type { Pane } from "../../render/screen.ts";
import { Ammo, ammoOf, Weapon, WEAPON_COUNT } from "../../rules/arsenal.ts";
import { tallNumerals } from "../numerals.ts";
import { BLACK, spanOf } from "../pictures.ts";
import { faces, Piece, pieces } from "./atlas.ts";
import { Portrait } from "./face.ts";

export const PSX_STATUS_ROWS: number = 40;

const FILLER_WIDTH = 62;
/** From the top of the bar down. Each skull's bit is three higher. */
const CARDS = Int32Array.of(Key.RedCard, Key.BlueCard, Key.YellowCard);
/** By Weapon: its place in the panel's two rows of four. */
const SLOTS = Int32Array.of(0, 1, 2, 4, 5, 6, 7, 0, 3);
const FIRST_NUMBERED_SLOT = 2;

/** The bar turns to a new weapon as soon as it is chosen. */
export function shownWeapon(player: Player): Weapon {
  return player.nextWeapon === Weapon.None ? player.weapon : player.nextWeapon;
}

export function psxKeyPicture(keys: number, row: number): Patch {
  if ((keys & CARDS[row] << CARDS.length) !== 0) return pieces[Piece.FirstKey + CARDS.length + row];
  return (keys & CARDS[row]) !== 0 ? pieces[Piece.FirstKey + row] : NO_PATCH;
}

export function drawBarePsxBar(pane: Pane, top: number): void {
  fillRect(pane, -pane.margin, top, spanOf(pane), PSX_STATUS_ROWS, BLACK);
  for (let beyond = 0; beyond < pane.margin; beyond += FILLER_WIDTH) {
    drawPatch(pane, pieces[Piece.BarFiller], -beyond - FILLER_WIDTH, top);
    drawPatch(pane, pieces[Piece.BarFiller], pane.columns + beyond, top);
  }
  drawPatch(pane, pieces[Piece.Bar], 0, top);
  if (terms.deathmatch === Deathmatch.Off) drawPatch(pane, pieces[Piece.WeaponPanel], 200, top + 5);
  else drawPatch(pane, pieces[Piece.FragsLabel], 209, top + 21);
}

export function drawPsxValues(pane: Pane, player: Player, keys: number, portrait: number, top: number): void {
  const loaded = ammoOf(shownWeapon(player));
  tallNumerals.draw(pane, loaded < Ammo.None ? player.ammo[loaded] : 0, 39, top + 4);
  tallNumerals.draw(pane, player.health, 82, top + 4);
  tallNumerals.draw(pane, player.armor, 179, top + 4);
  for (let row = 0; row < CARDS.length; row++) drawPatch(pane, psxKeyPicture(keys, row), 100, top + 4 + 8 * row);
  if (terms.deathmatch === Deathmatch.Off) drawWeapons(pane, player, top);
  else tallNumerals.draw(pane, player.score(), 236, top + 4);
  if (portrait <= Portrait.FirstGib) drawPatch(pane, faces[portrait], 118, top + 2);
  else if (portrait < Portrait.Gone) {
    drawPatch(pane, faces[portrait], 114, top + (portrait === Portrait.FirstGib + 1 ? 1 : 4));
  }
}

function drawInSlot(pane: Pane, piece: Piece, slot: number, x: number, y: number): void {
  drawPatch(pane, pieces[piece], x + 13 * (slot & 3), y + 12 * (slot >> 2));
}

function drawWeapons(pane: Pane, player: Player, top: number): void {
  for (let weapon = 0; weapon < WEAPON_COUNT; weapon++) {
    const slot = SLOTS[weapon];
    if (slot < FIRST_NUMBERED_SLOT || !player.owns(weapon)) continue;
    drawInSlot(pane, Piece.FirstWeaponNumber + slot - FIRST_NUMBERED_SLOT, slot, 204, top + 7);
  }
  drawInSlot(pane, Piece.WeaponBox, SLOTS[shownWeapon(player)], 199, top + 4);
}
