// The weapon in the player's hands, drawn over everything else in the view.
import { clamp, type Fixed, HIGHEST, UNIT } from "../core/fixed.ts";
import { fixedQuotient } from "../core/intrinsics.ts";
import type { Pixels } from "../core/target.ts";
import { type Player, Power, type WeaponSprite } from "../play/player.ts";
import type { Thing } from "../play/thing.ts";
import { Blend, Flag } from "../rules/kind.ts";
import { FULL_BRIGHT, NO_STATE, states } from "../rules/states.ts";
import { Billboard } from "./billboard.ts";
import { betweenMoves, camera } from "./camera.ts";
import { lens, PAGE_FOCUS, STATUS_ROWS } from "./lens.ts";
import { coloursAtScale, glowingColours, lightOf } from "./lighting.ts";
import { openings } from "./openings.ts";
import { OPAQUE } from "./psx/blending.ts";
import { psxWeaponColours } from "./psx/lighting.ts";
import { isPsxView, PSX_FOCUS } from "./psx/look.ts";
import { PAGE_HEIGHT } from "./screen.ts";
import { spriteView } from "./sprite_directory.ts";

/** Invisibility blinks for its last tics. */
const FADING = 128;
const MIDDLE_ROW = (PAGE_HEIGHT + 1) * (UNIT >> 1);
/** A weapon that a patch has moved further than this is out of sight anyway. */
const FURTHEST = 1024 * UNIT;

const billboard = new Billboard();

export function drawWeapon(player: Player, splitScreen: boolean): void {
  if (isPsxView()) {
    drawPsxLayer(player.thing!, player.gun);
    drawPsxLayer(player.thing!, player.flash);
    return;
  }
  // The page's middle goes at the view's. Half a screen is too low for that, so it is cut as the status bar would be.
  const aboveBottom = (((PAGE_HEIGHT - STATUS_ROWS) >> 1) * ((lens.focusY / PAGE_FOCUS) | 0)) >> 16;
  const middle = splitScreen ? Math.max(lens.height - aboveBottom, 0) : lens.height >> 1;
  drawLayer(player, player.gun, middle);
  drawLayer(player, player.flash, middle);
}

/** Anchors the billboard at the row from which the layer is measured. Returns whether any of it is in view. */
function place(layer: WeaponSprite, centre: Fixed, pageFocus: number): boolean {
  if (layer.state === NO_STATE) return false;
  const view = spriteView(states.sprite[layer.state], states.frame[layer.state]);
  const x = clamp(betweenMoves(layer.lastX, layer.x), -FURTHEST, FURTHEST);
  const y = clamp(betweenMoves(layer.lastY, layer.y), -FURTHEST, FURTHEST);
  if (!billboard.place(view, x + camera.weaponShift * pageFocus - centre, (lens.focusX / pageFocus) | 0)) return false;
  billboard.scale = (lens.focusY / pageFocus) | 0;
  billboard.anchor = billboard.patch.top * UNIT - y;
  openings.clear(billboard.start, billboard.end);
  return true;
}

function drawLayer(player: Player, layer: WeaponSprite, middle: number): void {
  if (!place(layer, PAGE_FOCUS * UNIT, PAGE_FOCUS)) return;
  billboard.anchor += MIDDLE_ROW;
  billboard.draw(billboard.start, billboard.end, middle, coloursOf(player, layer));
}

/** The PlayStation measures from the middle of the view's last row, and adds an invisible player's weapon to the view. */
function drawPsxLayer(body: Thing, layer: WeaponSprite): void {
  if (!place(layer, 0, PSX_FOCUS)) return;
  billboard.anchor += UNIT + fixedQuotient(UNIT >> 1, billboard.scale);
  const colours = psxWeaponColours(body.sector, glows(layer));
  billboard.draw(billboard.start, billboard.end, lens.height, colours, body.is(Flag.Blend) ? Blend.Add : OPAQUE);
}

function glows(layer: WeaponSprite): boolean {
  return (states.frame[layer.state] & FULL_BRIGHT) !== 0;
}

function coloursOf(player: Player, layer: WeaponSprite): Pixels | null {
  const invisibility = player.powers[Power.Invisibility];
  if (invisibility > FADING || (invisibility & 8) !== 0) return null;
  if (glows(layer)) return glowingColours();
  return coloursAtScale(lightOf(player.thing!.sector.light, 0), HIGHEST);
}
