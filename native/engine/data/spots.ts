// The entries of a map's THINGS lump: where things and players start.
import { NO_BYTES, readI16 } from "../core/bytes.ts";
import type { Fixed } from "../core/fixed.ts";
import type { Bytes } from "../core/intrinsics.ts";

export const SPOT_SIZE: number = 10;
export const NO_SPOT: number = -1;

export enum SpotFlag {
  Easy = 1,
  Medium = 2,
  Hard = 4,
  Ambush = 8,
  /** On the PlayStation, deathmatch only. */
  NetGameOnly = 16,
  /** The Master Edition's: it is not spawned, but cubes may hatch its kind. */
  Hatchling = 0x100,
}

class Spots {
  bytes: Bytes = NO_BYTES;
  count: number = 0;

  /** A thing that came from no spot has one of all zeros, and so respawns at the map's origin. */
  private field(spot: number, index: number): number {
    return spot === NO_SPOT ? 0 : readI16(this.bytes, spot * SPOT_SIZE + index * 2);
  }

  x(spot: number): Fixed {
    return this.field(spot, 0) << 16;
  }

  y(spot: number): Fixed {
    return this.field(spot, 1) << 16;
  }

  degrees(spot: number): number {
    return this.field(spot, 2);
  }

  /** What stands there, as `Traits.number`. */
  number(spot: number): number {
    return this.field(spot, 3);
  }

  /** The PlayStation's three bits of blending. */
  blend(spot: number): number {
    return this.field(spot, 4) >> 5 & 7;
  }

  has(spot: number, flag: SpotFlag): boolean {
    return (this.field(spot, 4) & flag) !== 0;
  }
}

export const spots: Spots = new Spots();
