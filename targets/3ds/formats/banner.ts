// CBMD, the banner that HOME Menu shows above a selected title: a compressed model and a sound.
import { hash } from "node:crypto";
import type { Picture } from "../../../assets/art/picture.ts";
import { alignUp, layout, LayoutError, magic, padding, u32 } from "../../../pipeline/layout.ts";
import { readSoundFormat, type Sound, type SoundFormat, writeBcwav } from "./bcwav.ts";
import { MODEL_SHA256, TEXTURE_SIZE, writeCgfx } from "./cgfx.ts";
import { BANNER_SIZE, MAX_SOUND_SECONDS } from "./limits.ts";
import { compressLz11, expandLz11 } from "./lz.ts";
import { type Check, join, joinBytes } from "./source.ts";
import { readTexture, RGBA4, writeTexture } from "./texture.ts";

const Header = layout("banner header", "little-endian", {
  magic: magic("CBMD"),
  reserved: padding(4),
  modelOffset: u32,
  translatedModels: padding(0x78),
  soundOffset: u32,
});
const ModelHeader = layout("banner model", "little-endian", { magic: magic("CGFX"), version: padding(8), size: u32 });
const MAX_MODEL: number = 0x80000;

/** The picture is 256x128. */
export function writeBanner(picture: Picture, sound: Sound): Uint8Array {
  const model = compressLz11(writeCgfx(writeTexture(picture, RGBA4)));
  const soundOffset = alignUp(Header.size + model.length, 16);
  const header = Header.write({ magic: "CBMD", modelOffset: Header.size, soundOffset });
  return joinBytes([join([join([header, model])], 16), writeBcwav(sound)]);
}

export interface Banner {
  model: Uint8Array;
  /** Only if the model is the usual flat picture. */
  picture?: Picture;
  bcwav: Uint8Array;
  sound: SoundFormat;
}

export function readBanner(bytes: Uint8Array): Banner {
  const { modelOffset, soundOffset } = Header.read(bytes);
  const model = expandLz11(bytes.subarray(modelOffset, soundOffset));
  const { size } = ModelHeader.read(model);
  if (size > model.length) throw new LayoutError(`its model takes ${size} bytes, but ${model.length} are there`);
  const usual = hash("sha256", model.subarray(0, -TEXTURE_SIZE)) === MODEL_SHA256;
  const picture = usual
    ? readTexture(model.subarray(-TEXTURE_SIZE), BANNER_SIZE.width, BANNER_SIZE.height, RGBA4)
    : undefined;
  const bcwav = bytes.subarray(soundOffset);
  return { model, picture, bcwav, sound: readSoundFormat(bcwav) };
}

/** What HOME Menu demands of any banner. */
export function checkBanner({ model, sound: { rate, frames, channels } }: Banner): Check[] {
  return [
    { name: "banner model size", good: model.length <= MAX_MODEL },
    { name: "banner sound", good: channels === 2 && frames > 0 && frames <= rate * MAX_SOUND_SECONDS },
  ];
}
