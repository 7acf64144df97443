// Plays the engine as a person would, and reads its screen.
import { Control } from "../../../../native/engine/input/controls.ts";
import { Exit, level } from "../../../../native/engine/play/level.ts";
import { patchNamed } from "../../../../native/engine/render/patch.ts";
import { screen } from "../../../../native/engine/render/screen.ts";
import { smallFont } from "../../../../native/engine/ui/font.ts";
import { isWiping } from "../../../../native/engine/ui/ui.ts";
import { type Boot, bootEngine, engine, freedoomPath, hold, runTics } from "../../../support/engine.ts";

export { Control, engine, freedoomPath, hold, runTics };

export function boot(how: Boot = {}, width = 320, height = 200) {
  const booted = bootEngine(how);
  engine.resize(width, height);
  runTics(1);
  return booted;
}

/** Boots straight into a level of whichever Freedoom has it, with monsters too weak to matter. */
export function play(warp: string, { launch, files = [], ...how }: Boot = {}, width = 320, height = 200) {
  const game = freedoomPath(warp.startsWith("MAP") ? 2 : 1);
  return boot({ files: [game, ...files], launch: { warp, skill: 1, ...launch }, ...how }, width, height);
}

export function press(...controls: Control[]) {
  for (const control of controls) hold(control);
}

export function type(text: string) {
  for (const character of text.toUpperCase()) {
    const name = character === " " ? "Space" : /\d/.test(character) ? `Digit${character}` : `Key${character}`;
    press(Control[name as keyof typeof Control]);
  }
}

export function waitForMelt() {
  while (isWiping()) runTics(1);
}

export function exitLevel(exit = Exit.Normal) {
  level.exit = exit;
  runTics(1);
  waitForMelt();
}

/** A frame, drawn over a colour that shows any pixel which was left out. */
export function look(under = 251) {
  const pixels = new Uint8Array(screen.width * screen.height).fill(under);
  engine.draw(pixels);
  return pixels;
}

export function rowsOf(pixels: Uint8Array, top: number, bottom: number) {
  return pixels.slice(top * screen.width, bottom * screen.width);
}

export function countOf(pixels: Uint8Array, colour: number) {
  return pixels.reduce((count, pixel) => count + Number(pixel === colour), 0);
}

/** Whether every pixel of a picture is in a 320x200 frame's first `rows`, where drawing it at (x, y) would put it. */
export function showsAt(pixels: Uint8Array, name: string, x: number, y: number, rows = 200) {
  const patch = patchNamed(name);
  return patch.width > 0 && patch.columns.every((bytes, column) => {
    for (let at = patch.starts[column]; bytes[at] !== 255; at += bytes[at + 1] + 4) {
      for (let row = 0; row < bytes[at + 1]; row++) {
        const [across, down] = [x - patch.left + column, y - patch.top + bytes[at] + row];
        const inside = across >= 0 && across < 320 && down >= 0 && down < rows;
        if (inside && pixels[down * 320 + across] !== bytes[at + 3 + row]) return false;
      }
    }
    return true;
  });
}

/** Whether a line of small text stands anywhere on a 320x200 frame. */
export function showsText(pixels: Uint8Array, text: string) {
  const letters = [...text.toUpperCase()]
    .map((letter, i) => ({ code: letter.charCodeAt(0), x: smallFont.width(text.slice(0, i)) }))
    .filter(({ code }) => code > 32);
  for (let y = 0; y <= 200 - smallFont.height(); y++) {
    for (let left = 0; left <= 320 - smallFont.width(text); left++) {
      if (letters.every(({ code, x }) => showsAt(pixels, `STCFN0${code}`, left + x, y))) return true;
    }
  }
  return false;
}

export function snapshot() {
  const into = new Uint8Array(engine.snapshotLimit());
  return into.slice(0, engine.saveSnapshot(into)) as Parameters<typeof engine.loadSnapshot>[0];
}
