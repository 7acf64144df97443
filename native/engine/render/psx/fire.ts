// The fire of the title and of some skies. Each cell is a heat, which is also its index in the fire's palette.
import { Dice } from "../../core/random.ts";
import type { Archive } from "../../save/archive.ts";
import type { Picture } from "./picture.ts";

export const FIRE_WIDTH: number = 64;
export const FIRE_HEIGHT: number = 128;

const CELLS = FIRE_WIDTH * FIRE_HEIGHT;

/** By the place of the next draw in the table of chance: how far a flame drifts, and how much it cools. */
const DRIFTS = new Int8Array(256);
const COOLING = new Uint8Array(256);
for (let place = 0; place < 256; place++) {
  const chance = new Dice();
  chance.position = place - 1;
  DRIFTS[place] = 1 - (chance.roll() & 3);
  COOLING[place] = chance.roll() & 1;
}

export class Fire {
  /** Row by row. The last row feeds the rest. */
  readonly heat: Uint8Array = new Uint8Array(CELLS);
  private chance: number = 0;

  /** Starts from the game's picture of the fire. One of another size gives none. */
  light(picture: Picture): void {
    const fits = picture.width === FIRE_WIDTH && picture.height === FIRE_HEIGHT;
    for (let cell = 0; cell < CELLS; cell++) this.heat[cell] = fits ? picture.texel(cell, 0) : 0;
    this.chance = 0;
  }

  /** Every flame rises by a row. */
  spread(): void {
    const heat = this.heat;
    let chance = this.chance;
    for (let x = 0; x < FIRE_WIDTH; x++) {
      for (let above = 0; above < CELLS - FIRE_WIDTH; above += FIRE_WIDTH) {
        const flame = heat[above + FIRE_WIDTH + x];
        if (flame === 0) heat[above + x] = 0;
        else {
          heat[above + ((x + DRIFTS[chance]) & (FIRE_WIDTH - 1))] = flame - COOLING[chance];
          chance = (chance + 2) & 255;
        }
      }
    }
    this.chance = chance;
  }

  /** Takes a degree from the row that feeds it. */
  starve(): void {
    this.heat.fill(Math.max(this.heat[CELLS - FIRE_WIDTH] - 1, 0), CELLS - FIRE_WIDTH, CELLS);
  }

  describe(archive: Archive): void {
    archive.bytes(this.heat);
    this.chance = archive.index(this.chance, 256);
  }
}
