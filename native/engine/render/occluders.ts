// What is remembered of a wall after it is drawn, in order to hide the sprites behind it and to hang its grille.
import type { Angle } from "../core/angles.ts";
import type { Fixed } from "../core/fixed.ts";
import { NO_TEXTURE } from "../data/textures.ts";
import type { Light } from "./lighting.ts";

export class Occluder {
  start: number = 0;
  end: number = 0;
  seg: number = 0;
  /** At `start`, and what each column adds. */
  scale: Fixed = 0;
  scaleStep: Fixed = 0;
  /** Nothing shows through it. The other fields then mean nothing. */
  solid: boolean = false;
  /** The set in `openings` that was left open. */
  opening: number = 0;
  /** A sprite is cut by the opening's bottom if its foot is below this, and by its top if its head is above that. */
  sill: Fixed = 0;
  lintel: Fixed = 0;
  /** A texture with holes that hangs in the opening. The fields after it are for drawing that. */
  grille: number = NO_TEXTURE;
  /** A copy of the opening, whose columns are emptied as the grille is drawn. */
  undrawn: number = 0;
  /** The texture's row at eye level. */
  anchor: Fixed = 0;
  /** On the PlayStation it repeats up to this many whole units above the eye. */
  rise: number = 0;
  light: Light = 0;
  distance: Fixed = 0;
  turn: Angle = 0;
  offset: Fixed = 0;
}

class Occluders {
  /** Of two that share a column, the nearer comes first. */
  readonly list: Occluder[] = [];
  count: number = 0;
  /** By column, a scale that is no larger than that of the solid wall there. Whatever is smaller is hidden. */
  solidScales: Int32Array = new Int32Array(0);

  clear(width: number): void {
    if (this.solidScales.length < width) this.solidScales = new Int32Array(width);
    this.solidScales.fill(0, 0, width);
    this.count = 0;
  }

  add(): Occluder {
    if (this.count === this.list.length) this.list.push(new Occluder());
    return this.list[this.count++];
  }
}

export const occluders: Occluders = new Occluders();
