// The GPU's 16-bit textures: 8x8 tiles in reading order, with the pixels of a tile along a Z curve.
import type { Picture } from "../../../assets/art/picture.ts";

export interface PixelFormat {
  pack(red: number, green: number, blue: number, alpha: number): number;
  unpack(pixel: number): number[];
}

/** Opaque: a picture with alpha is laid over black. */
export const RGB565: PixelFormat = {
  pack(red, green, blue, alpha): number {
    const overBlack = (channel: number): number => Math.floor(channel * alpha / 255);
    return (overBlack(red) >> 3) << 11 | (overBlack(green) >> 2) << 5 | overBlack(blue) >> 3;
  },
  unpack: (pixel) => [(pixel >> 11) << 3, (pixel >> 5 & 63) << 2, (pixel & 31) << 3, 255],
};

export const RGBA4: PixelFormat = {
  pack: (red, green, blue, alpha) => (red >> 4) << 12 | (green >> 4) << 8 | (blue >> 4) << 4 | alpha >> 4,
  unpack: (pixel) => [12, 8, 4, 0].map((shift) => (pixel >> shift & 15) * 17),
};

/** Where the texture's `index`th pixel lies in an RGBA picture. */
function pictureOffset(index: number, width: number): number {
  const evenBits = (bits: number): number => bits & 1 | bits >> 1 & 2 | bits >> 2 & 4;
  const tileX = (index >> 6) * 8;
  const x = tileX % width + evenBits(index);
  const y = Math.floor(tileX / width) * 8 + evenBits(index >> 1);
  return (y * width + x) * 4;
}

export function writeTexture({ width, height, rgba }: Picture, format: PixelFormat): Uint8Array {
  const pixels = new Uint16Array(width * height).map((_, index) => {
    const at = pictureOffset(index, width);
    return format.pack(rgba[at], rgba[at + 1], rgba[at + 2], rgba[at + 3]);
  });
  return new Uint8Array(pixels.buffer);
}

export function readTexture(bytes: Uint8Array, width: number, height: number, format: PixelFormat): Picture {
  const rgba = new Uint8Array(width * height * 4);
  for (let index = 0; index < width * height; index++) {
    rgba.set(format.unpack(bytes[index * 2] | bytes[index * 2 + 1] << 8), pictureOffset(index, width));
  }
  return { width, height, rgba };
}
