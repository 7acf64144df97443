// The on-screen display's 16-bit pixels: studio-range BT.601, as a television takes it.

/** Each format's code in a .zbm, and its bits of alpha, Y and each chroma. */
export const OSD_MODES = {
  "844": { code: 1, alpha: 0, luma: 8, chroma: 4 },
  "655": { code: 2, alpha: 0, luma: 6, chroma: 5 },
  "4444": { code: 3, alpha: 4, luma: 4, chroma: 4 },
  "4633": { code: 4, alpha: 4, luma: 6, chroma: 3 },
} as const;

export type OsdMode = keyof typeof OSD_MODES;

function narrowed(value: number, bits: number): number {
  return Math.min(Math.round(value / 2 ** (8 - bits)), 2 ** bits - 1);
}

/** The opaque pixel whose fields are nearest to those of 0xRRGGBB. */
export function pixelOfColour(rgb: number, mode: OsdMode): number {
  const { alpha, luma, chroma } = OSD_MODES[mode];
  const [r, g, b] = [rgb >> 16, rgb >> 8 & 255, rgb & 255].map((channel) => channel / 255);
  const y = narrowed(16 + 65.481 * r + 128.553 * g + 24.966 * b, luma);
  const cb = narrowed(128 - 37.797 * r - 74.203 * g + 112 * b, chroma);
  const cr = narrowed(128 + 112 * r - 93.786 * g - 18.214 * b, chroma);
  return (((2 ** alpha - 1) << luma | y) << chroma | cb) << chroma | cr;
}

/** 0xRRGGBB. Alpha is ignored. */
export function colourOfPixel(pixel: number, mode: OsdMode): number {
  const { luma, chroma } = OSD_MODES[mode];
  const field = (shift: number, bits: number): number => (pixel >> shift & 2 ** bits - 1) << 8 - bits;
  const y = (field(2 * chroma, luma) - 16) * 255 / 219;
  const [cb, cr] = [field(chroma, chroma) - 128, field(0, chroma) - 128];
  return [y + 1.596 * cr, y - 0.392 * cb - 0.813 * cr, y + 2.017 * cb]
    .reduce((rgb, channel) => rgb << 8 | Math.min(Math.max(Math.round(channel), 0), 255), 0);
}
