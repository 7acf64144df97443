// Fits a picture to a frame. Each new pixel is the mean of the area that it covers, which keeps pixel art crisp
// when it grows and gives the same bytes on every machine. A picture of the frame's own size is left as it is.
import type { Crop, Frame, Picture } from "./picture.ts";

/** Where the frame lies on the picture, from 0 (left or top) to 1. */
const ANCHORS: Record<Crop, [x: number, y: number]> = {
  centre: [0.5, 0.5],
  fit: [0.5, 0.5],
  left: [0, 0.5],
  right: [1, 0.5],
  top: [0.5, 0],
  bottom: [0.5, 1],
};

/** `pixelAspect` is a pixel's width over its height, as the game shows it. */
export function fitToFrame(picture: Picture, { width, height, crop }: Frame, pixelAspect: number = 1): Picture {
  if (picture.width === width && picture.height === height) return picture;
  const scale = (crop === "fit" ? Math.min : Math.max)(width / (picture.width * pixelAspect), height / picture.height);
  const columns = coverage(picture.width, width, scale * pixelAspect, ANCHORS[crop][0]);
  const rows = coverage(picture.height, height, scale, ANCHORS[crop][1]);

  const rgba = new Uint8Array(width * height * 4);
  rows.forEach((row, y) =>
    columns.forEach((column, x) => {
      // Colours are weighted by their alpha, so that transparent pixels leave no dark fringe.
      const sums = [0, 0, 0];
      let alpha = 0;
      for (const down of row) {
        for (const across of column) {
          const at = (down.index * picture.width + across.index) * 4;
          const weight = down.share * across.share * picture.rgba[at + 3];
          for (let channel = 0; channel < 3; channel++) sums[channel] += weight * picture.rgba[at + channel];
          alpha += weight;
        }
      }
      if (alpha > 0) rgba.set([...sums.map((sum) => sum / alpha), alpha].map(Math.round), (y * width + x) * 4);
    })
  );
  return { width, height, rgba };
}

/** Along one axis: for each new pixel, the old ones under it and the share of it that each fills. */
function coverage(from: number, to: number, scale: number, anchor: number): { index: number; share: number }[][] {
  const origin = (from - to / scale) * anchor;
  return Array.from({ length: to }, (_, pixel) => {
    const [start, end] = [Math.max(0, origin + pixel / scale), Math.min(from, origin + (pixel + 1) / scale)];
    const shares = [];
    for (let index = Math.floor(start); index < end; index++) {
      shares.push({ index, share: (Math.min(end, index + 1) - Math.max(start, index)) * scale });
    }
    return shares;
  });
}

/** The picture without its transparent margins. */
export function trim(picture: Picture): Picture {
  let [left, right, top, bottom] = [picture.width, 0, picture.height, 0];
  for (let pixel = 0; pixel < picture.width * picture.height; pixel++) {
    if (picture.rgba[pixel * 4 + 3] === 0) continue;
    const [x, y] = [pixel % picture.width, Math.floor(pixel / picture.width)];
    [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x + 1), Math.min(top, y), y + 1];
  }
  if (right === 0) return picture;
  const [width, height] = [right - left, bottom - top];
  const rgba = new Uint8Array(width * height * 4);
  for (let y = 0; y < height; y++) {
    const start = ((top + y) * picture.width + left) * 4;
    rgba.set(picture.rgba.subarray(start, start + width * 4), y * width * 4);
  }
  return { width, height, rgba };
}
