// .zbm: a picture for the on-screen display.
import { Buffer } from "node:buffer";
import { deflateSync, inflateSync } from "node:zlib";
import { constant, layout, LayoutError, padding, u32 } from "../../../pipeline/layout.ts";
import { OSD_MODES, type OsdMode } from "./colour.ts";

export interface Bitmap {
  mode: OsdMode;
  /** Even, because neighbouring pixels are stored swapped. */
  width: number;
  height: number;
  pixels: Uint16Array;
}

const Header = layout(".zbm header", "little-endian", {
  version: constant(u32, 1),
  type: constant(u32, 1),
  format: u32,
  bytesPerPixel: constant(u32, 2),
  width: u32,
  height: u32,
  colourKey: padding(8),
  isDeflated: constant(u32, 1),
  storedSize: u32,
  size: u32,
  fastCopy: padding(4),
});

export function writeZbm({ mode, width, height, pixels }: Bitmap): Uint8Array {
  const raw = Buffer.alloc(2 * pixels.length);
  pixels.forEach((pixel, index) => raw.writeUInt16BE(pixel, 2 * (index ^ 1)));
  const stored = deflateSync(raw);
  const header = { format: OSD_MODES[mode].code, width, height, storedSize: stored.length, size: raw.length };
  return Buffer.concat([Header.write(header), stored]);
}

export function readZbm(file: Uint8Array): Bitmap {
  const { format, width, height, storedSize } = Header.read(file);
  const mode = (Object.keys(OSD_MODES) as OsdMode[]).find((name) => OSD_MODES[name].code === format);
  if (mode === undefined) throw new LayoutError(`its pixel format is ${format}`);
  const raw = inflateSync(file.subarray(Header.size, Header.size + storedSize));
  if (raw.length !== 2 * width * height) throw new LayoutError(`it has ${raw.length} bytes for ${width} by ${height}`);
  const pixels = Uint16Array.from({ length: width * height }, (_, index) => raw.readUInt16BE(2 * (index ^ 1)));
  return { mode, width, height, pixels };
}
