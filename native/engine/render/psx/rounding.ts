// On a screen of the PlayStation's own size its rounding decides which texel most pixels show, so the view follows it.
// At any other size the same rounding would show as wobble.
import { type Fixed, UNIT } from "../../core/fixed.ts";
import { type Bytes, fixedMul } from "../../core/intrinsics.ts";
import { camera } from "../camera.ts";
import { lens } from "../lens.ts";
import { strideDown, strideRight } from "../screen.ts";
import { room, wall } from "../wall.ts";
import { drawBlendedRun, FILLED } from "./blending.ts";
import { psxColoursAtScale } from "./lighting.ts";

/** A column of a wall's upper or lower texture, which is stretched to whole rows and one more at each end. */
export function drawRoundedColumn(
  x: number,
  top: number,
  bottom: number,
  texels: Bytes,
  scale: Fixed,
  upper: boolean,
): void {
  const head = (camera.z - (upper ? wall.top : wall.backFloor)) >> 16;
  const foot = (camera.z - (upper && !wall.oneSided ? wall.backCeiling : room.floor)) >> 16;
  const first = fixedMul(head, scale) + lens.horizon;
  const rows = Math.max(fixedMul(foot, scale) + lens.horizon + 2 - first, 1);
  const halfStep = (Math.imul(foot - head, UNIT >> 1) / rows) | 0;
  const anchor = upper ? wall.upperAnchor : wall.lowerAnchor;
  const position = (anchor + (head << 16) + Math.imul(2 * (top - first) + 1, halfStep)) | 0;
  const at = lens.corner + x * strideRight() + top * strideDown();
  const colours = psxColoursAtScale(wall.light, scale);
  drawBlendedRun(at, bottom - top, texels, texels.length - 1, position, halfStep << 1, colours, FILLED);
}
