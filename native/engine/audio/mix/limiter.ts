import { BLOCK, toSample } from "./block.ts";

/** Up to here, which is three quarters of full scale, the limiter changes nothing. */
export const KNEE: number = 0x6000;
const CEILING = 0x7fff;
const HEADROOM = CEILING - KNEE;

/** Bends what passes the knee along a hyperbola that starts at the same slope and never passes full scale. */
export function limit(value: number): number {
  if (value >= -KNEE && value <= KNEE) return value;
  const limited = CEILING - ((HEADROOM * HEADROOM / (Math.abs(value) - KNEE + HEADROOM)) | 0);
  return value < 0 ? -limited : limited;
}

/** Brings a block within 16 bits, by the limiter or by clipping. Most blocks never reach the knee. */
export function fitBlock(block: Int32Array, softly: boolean): void {
  let margins = 0;
  for (let i = 0; i < BLOCK; i++) margins |= (KNEE - block[i]) | (KNEE + block[i]);
  if (margins >= 0) return;
  for (let i = 0; i < BLOCK; i++) block[i] = softly ? limit(block[i]) : toSample(block[i]);
}
