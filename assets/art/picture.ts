/** Rows from the top, four bytes a pixel, with straight alpha. */
export interface Picture {
  width: number;
  height: number;
  rgba: Uint8Array;
}
