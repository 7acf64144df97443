// What a build tells the page about its edition. It travels as JSON inside index.html.

export type Size = readonly [width: number, height: number];

export interface Manifest {
  /** Keeps one edition's saves apart from another's. */
  readonly id: string;
  readonly resolution: Size;
  /** The length of the game pack. */
  readonly packBytes: number;
  /** The scripts that carry the pack, in order. */
  readonly parts: readonly string[];
}

/** Each part is a call of this global function, with PART_BYTES of the pack, gzipped, in base 64. */
export const PART_RECEIVER: string = "doomsmithPart";
export const PART_BYTES: number = 4 << 20;
