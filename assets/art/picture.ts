/** Rows from the top, four bytes a pixel, with straight alpha. */
export interface Picture {
  width: number;
  height: number;
  rgba: Uint8Array;
}

/** Which part of a picture to keep when its shape differs from the frame's. `fit` keeps all of it. */
export type Crop = "centre" | "left" | "right" | "top" | "bottom" | "fit";

export interface Frame {
  width: number;
  height: number;
  crop: Crop;
}
