// The weapon in the player's hands, drawn over everything else in the view.
import { clamp, HIGHEST, UNIT } from "../core/fixed.ts";
import type { Pixels } from "../core/target.ts";
import { type Player, Power, type WeaponSprite } from "../play/player.ts";
import { FULL_BRIGHT, NO_STATE, states } from "../rules/states.ts";
import { Billboard } from "./billboard.ts";
import { betweenTics } from "./camera.ts";
import { lens, PAGE_FOCUS, STATUS_ROWS } from "./lens.ts";
import { coloursAtScale, glowingColours, lightOf } from "./lighting.ts";
import { openings } from "./openings.ts";
import { PAGE_HEIGHT } from "./screen.ts";
import { spriteView } from "./sprite_directory.ts";

/** Invisibility blinks for its last tics. */
const FADING = 128;
const MIDDLE_ROW = (PAGE_HEIGHT + 1) * (UNIT >> 1);
/** A weapon that a patch has moved further than this is out of sight anyway. */
const FURTHEST = 1024 * UNIT;

const billboard = new Billboard();

export function drawWeapon(player: Player, splitScreen: boolean): void {
  billboard.scale = (lens.focusY / PAGE_FOCUS) | 0;
  // The page's middle goes at the view's. Half a screen is too low for that, so it is cut as the status bar would be.
  const aboveBottom = (((PAGE_HEIGHT - STATUS_ROWS) >> 1) * billboard.scale) >> 16;
  const middle = splitScreen ? Math.max(lens.height - aboveBottom, 0) : lens.height >> 1;
  drawLayer(player, player.gun, middle);
  drawLayer(player, player.flash, middle);
}

function drawLayer(player: Player, layer: WeaponSprite, middle: number): void {
  if (layer.state === NO_STATE) return;
  const view = spriteView(states.sprite[layer.state], states.frame[layer.state]);
  const x = clamp(betweenTics(layer.lastX, layer.x), -FURTHEST, FURTHEST);
  const y = clamp(betweenTics(layer.lastY, layer.y), -FURTHEST, FURTHEST);
  if (!billboard.place(view, x - PAGE_FOCUS * UNIT, (lens.focusX / PAGE_FOCUS) | 0)) return;
  billboard.anchor = MIDDLE_ROW - y + billboard.patch.top * UNIT;
  openings.clear(billboard.start, billboard.end);
  billboard.draw(billboard.start, billboard.end, middle, coloursOf(player, layer));
}

function coloursOf(player: Player, layer: WeaponSprite): Pixels | null {
  const invisibility = player.powers[Power.Invisibility];
  if (invisibility > FADING || (invisibility & 8) !== 0) return null;
  if ((states.frame[layer.state] & FULL_BRIGHT) !== 0) return glowingColours();
  return coloursAtScale(lightOf(player.thing!.sector.light, 0), HIGHEST);
}
