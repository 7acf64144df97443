// The canvas. The engine draws straight into its ImageData, and CSS scales that to the window.
import { UNIT } from "../../engine/core/fixed.ts";
import { draw, resize, screenAspect } from "../../engine/main.ts";
import type { Size } from "./manifest.ts";

export class Display {
  private readonly context: CanvasRenderingContext2D;
  private image: ImageData = new ImageData(1, 1);
  private pixels: Int32Array = new Int32Array(1);

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext("2d", { alpha: false })!;
  }

  resize([width, height]: Size): void {
    resize(width, height);
    Object.assign(this.canvas, { width, height });
    this.canvas.style.setProperty("--aspect", String(screenAspect() / UNIT));
    this.image = new ImageData(width, height);
    this.pixels = new Int32Array(this.image.data.buffer);
  }

  present(): void {
    draw(this.pixels);
    this.context.putImageData(this.image, 0, 0);
  }
}
