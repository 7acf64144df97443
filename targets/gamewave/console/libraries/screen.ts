// font, text and gl: the on-screen display. A text is set only when somebody looks at it.
import { encode } from "fast-png";
import { colourOfPixel, OSD_MODES, type OsdMode } from "../../formats/colour.ts";
import { readFont } from "../../formats/font.ts";
import { readZbm } from "../../formats/zbm.ts";
import type { Library, Machine } from "../lua/machine.ts";
import { Fault, text, type Value } from "../lua/values.ts";
import { int, Slots } from "./checks.ts";
import { FAILED, type Files } from "./files.ts";
import { checkGlyphs, type Face, type Setting, TRANSPARENT, typeset } from "./typesetting.ts";

export const SCREEN_WIDTH: number = 720;
export const SCREEN_HEIGHT: number = 480;
/** In MIPS instructions. It is a guess: nobody has measured text.Render. */
const GLYPH_COST = 300;
/** Overlays are numbered apart from texts, so that taking one for the other is noticed. */
const FIRST_OVERLAY = 1000;

export interface Overlay extends Setting {
  x: number;
  y: number;
  z: number;
  isVisible: boolean;
  /** Of two at one depth, the newer is in front. */
  readonly age: number;
}

export class Screen {
  mode: OsdMode = "4633";
  /** What the television shows, from back to front. */
  shown: Overlay[] = [];
  scenes: number = 0;
  renders: number = 0;
  /** The part of the machine's cost that went on text.Render. */
  renderCost: number = 0;
  private depth: number = 0;
  private readonly faces: Slots<Face & { size: number }> = new Slots("font", 32);
  private readonly texts: Slots<Overlay> = new Slots("text", 512);

  constructor(private readonly machine: Machine, private readonly files: Files, private readonly onScene: () => void) {}

  /** In the display's format, or TRANSPARENT. */
  pixels(): Int32Array {
    const screen = new Int32Array(SCREEN_WIDTH * SCREEN_HEIGHT).fill(TRANSPARENT);
    for (const overlay of this.shown) {
      const { x, y, width } = overlay;
      typeset(overlay).forEach((pixel, at) => {
        if (pixel !== TRANSPARENT) screen[(y + Math.floor(at / width)) * SCREEN_WIDTH + x + at % width] = pixel;
      });
    }
    return screen;
  }

  /** A screenshot. The video plane under the display is taken to be black. */
  png(): Uint8Array {
    const rgba = new Uint8Array(4 * SCREEN_WIDTH * SCREEN_HEIGHT);
    const view = new DataView(rgba.buffer);
    const colours = new Map([[TRANSPARENT, 0]]);
    for (const [at, pixel] of this.pixels().entries()) {
      view.setInt32(4 * at, colours.getOrInsertComputed(pixel, () => colourOfPixel(pixel, this.mode)) << 8 | 255);
    }
    return encode({ width: SCREEN_WIDTH, height: SCREEN_HEIGHT, data: rgba });
  }

  private update(): void {
    if (this.depth > 0) return;
    const visible = this.texts.all().filter(({ isVisible }) => isVisible);
    this.shown = visible.map((overlay) => ({ ...overlay })).sort((a, b) => a.z - b.z || a.age - b.age);
    for (const { x, y, width, height, face } of this.shown) {
      if (face.bitmap.mode !== this.mode) throw new Fault(`a ${face.bitmap.mode} text is on a ${this.mode} display`);
      if (x < 0 || y < 0 || x + width > SCREEN_WIDTH || y + height > SCREEN_HEIGHT) {
        throw new Fault(`a text of ${width} by ${height} at ${x}, ${y} leaves the screen`);
      }
    }
  }

  private loadFace(resource: Value, name: Value): number {
    const file = this.files.readIn(resource, name);
    const font = file && readFont(file);
    const atlas = font && this.files.readIn(resource, font.atlas);
    if (!atlas) return FAILED;
    const bitmap = readZbm(atlas);
    if (font.glyphs.some(({ x0, left, ink, y1 }) => x0 + left + ink > bitmap.width || y1 > bitmap.height)) {
      throw new Fault(`a glyph of ${name} lies outside its atlas`);
    }
    const size = file.length + bitmap.pixels.byteLength;
    this.machine.heap.reserve(size);
    return this.faces.add({ ...font, bitmap, size });
  }

  private render([string, font, ...rest]: Value[]): number {
    const [width, height, across = 0, down = 0, line = 0, word = 0, character = 0, ...effects] = rest.map((n) =>
      int(n)
    );
    if (effects.some(Boolean)) throw new Fault("tints and outlines are not modelled");
    if (!(width > 0 && height > 0)) throw new Fault(`a text is ${width} by ${height}`);
    const spacing = [line, word, character] as const;
    const setting = { text: text(string), face: this.faces.get(font), width, height, across, down, spacing };
    checkGlyphs(setting);
    this.machine.heap.reserve(2 * width * height);
    this.machine.spend(GLYPH_COST * setting.text.length);
    this.renderCost += GLYPH_COST * setting.text.length;
    return this.texts.add({ ...setting, x: 0, y: 0, z: 0, isVisible: false, age: this.renders++ });
  }

  readonly font: Library = {
    Load: (resource, name) => this.loadFace(resource, name),
    Free: (font) => this.machine.heap.release(this.faces.remove(font).size),
    // It is in the maker's engine file, which is never read here.
    GetBuiltinFontID: () => FAILED,
  };

  readonly text: Library = {
    Render: (...values) => this.render(values),
    GetOverlayId: (id) => (this.texts.get(id), FIRST_OVERLAY + int(id)),
    Remove: (id) => {
      const { width, height } = this.texts.remove(id);
      this.machine.heap.release(2 * width * height);
      this.update();
    },
  };

  readonly gl: Library = {
    SelectOSDMode: (name) => {
      if (!Object.hasOwn(OSD_MODES, text(name))) throw new Fault(`there is no display mode ${name}`);
      this.mode = name as OsdMode;
      this.update();
    },
    BeginScene: () => void this.depth++,
    EndScene: () => {
      if (this.depth-- === 0) throw new Fault("a scene ends that never began");
      if (this.depth > 0) return;
      this.update();
      this.scenes++;
      this.onScene();
    },
    SetParameters: (overlay, x, y, z, visible) => {
      const place = { x: int(x), y: int(y), z: int(z), isVisible: int(visible) !== 0 };
      Object.assign(this.texts.get(int(overlay) - FIRST_OVERLAY), place);
      this.update();
    },
  };
}
