// Pictures and scenes that the renderer's tests make, and ways to look at the result.
import { Buffer } from "node:buffer";
import { decode } from "fast-png";
import { Pixels } from "../../../../native/engine/core/target.ts";
import { players } from "../../../../native/engine/play/player.ts";
import { drawView } from "../../../../native/engine/render/renderer.ts";
import { pixelAt, screen, wholeScreen } from "../../../../native/engine/render/screen.ts";
import { bootEngine, engine, freedoomPath, runTics } from "../../../support/engine.ts";
import { sharedData } from "../../../support/shared.ts";
import { type Hall, type Lumps, makeMap, makeWad } from "../../../support/wads.ts";

/** A picture with no holes. */
export function makePatch(width: number, height: number, texel: (x: number, y: number) => number, left = 0, top = 0) {
  const range = (length: number) => [...Array(length).keys()];
  const header = Int16Array.of(width, height, left, top);
  const starts = Int32Array.from(range(width), (x) => 8 + 4 * width + x * (height + 5));
  const columns = range(width).map((x) =>
    Uint8Array.of(0, height, 0, ...range(height).map((y) => texel(x, y)), 0, 255)
  );
  return new Uint8Array(Buffer.concat([new Uint8Array(header.buffer), new Uint8Array(starts.buffer), ...columns]));
}

export const plainFlat = (colour: number) => new Uint8Array(4096).fill(colour);

/** Every shade leaves colours as they are, so that a test can tell surfaces apart. */
export const NO_SHADING: Lumps[0] = ["COLORMAP", Uint8Array.from({ length: 34 * 256 }, (_, at) => at)];

/** Starts a made-up map with the weapon out of sight, and returns the player. */
export function enter(hall: Hall = {}, lumps: Lumps = [], launch = {}) {
  const files = [freedoomPath(1), makeWad([...makeMap(hall), ...lumps])];
  bootEngine({ files, launch: { warp: "E1M1", ...launch }, options: { smooth_motion: 0 } });
  runTics(1);
  players[0].gun.state = 0;
  return players[0];
}

/** What `draw` puts on a screen that starts as `blank`, in rows from the top whatever the target's order. */
export function picture(draw: () => void, width = 320, height = 200, blank = 0) {
  engine.resize(width, height);
  const pixels = screen.pixels = new Pixels(width * height).fill(blank);
  draw();
  const rows = new Pixels(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) rows[y * width + x] = pixels[pixelAt(x, y)];
  return rows;
}

export const view = (width = 320, height = 200) => picture(() => drawView(players[0], wholeScreen, 11), width, height);

export const countOf = (pixels: Pixels, colour: number) => (pixels as Uint8Array).filter((p) => p === colour).length;

export function referenceFrames() {
  const { demos, frames } = JSON.parse(Deno.readTextFileSync(sharedData("demos/index.json")));
  return frames.map((frame) => ({ ...demos.find(({ name }) => name === frame.name), ...frame }));
}

/** The share of pixels outside the face that equal the reference's, once `convert` has made pixels of those. */
export function agreementWith(frame, convert = (index: number, _colour: number[]) => index) {
  const { iwad, pwad, lump, demo, tic, screenblocks, detail, messages, ignore, file } = frame;
  bootEngine({
    files: [freedoomPath(iwad === "freedoom1.wad" ? 1 : 2), ...pwad ? [sharedData(`demos/${pwad}`)] : []],
    launch: { demo: lump ?? "demo.lmp", trace_every: 1_000_000 },
    options: { screen_size: screenblocks, low_detail: Number(detail === "low"), messages: Number(messages) },
    stored: new Map(demo ? [["demo.lmp", Deno.readFileSync(sharedData(`demos/${demo}`))]] : []),
  });
  runTics(tic);
  const ours = picture(() => engine.draw(screen.pixels));
  const { data, palette } = decode(Deno.readFileSync(sharedData(`demos/${file}`)));
  const [left, top, width, height] = ignore ?? [0, 0, 0, 0];
  const compared = [...data.keys()].filter((at) => {
    const [x, y] = [at % 320 - left, Math.floor(at / 320) - top];
    return x < 0 || x >= width || y < 0 || y >= height;
  });
  return compared.filter((at) => ours[at] === convert(data[at], palette![data[at]])).length / compared.length;
}
