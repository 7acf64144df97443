import assert from "node:assert/strict";
import { UNIT } from "../../../../native/engine/core/fixed.ts";
import { host } from "../../../../native/engine/core/host.ts";
import { LineMark, lines } from "../../../../native/engine/data/geometry.ts";
import { session } from "../../../../native/engine/game/session.ts";
import { level } from "../../../../native/engine/play/level.ts";
import { players } from "../../../../native/engine/play/player.ts";
import { things } from "../../../../native/engine/play/thing.ts";
import { drawView } from "../../../../native/engine/render/renderer.ts";
import { wholeScreen } from "../../../../native/engine/render/screen.ts";
import { COLOUR_SHIFT, Flag } from "../../../../native/engine/rules/kind.ts";
import { bootEngine, runTics } from "../../../support/engine.ts";
import { countOf, enter, makePatch, NO_SHADING, picture, plainFlat, view } from "./support.ts";

/** Colours that Freedoom's walls do not use, and the green of a player's armour. */
const [PINK, PURPLE, GREEN] = [250, 252, 0x74];
const COLUMN = 2028;
/** Its pixels from 160 units away, where the original's rounding adds a row. */
const WHOLE_COLUMN = 16 * 49;
const plainFloor = [NO_SHADING, ["FF_START"], ["FLOOR4_8", plainFlat(PINK)], ["FF_END"]];
const plainColumn = (colour: number) => [
  NO_SHADING,
  ["SS_START"],
  ["COLUA0", makePatch(16, 48, () => colour, 8, 48)],
  ["SS_END"],
];
const column = () => things.find((thing) => thing.traits.number === COLUMN)!;
const differing = (a, b) => a.filter((pixel, at) => pixel !== b[at]).length;

Deno.test("at 3840x2160 the foot of a long wall lies within a pixel of where geometry puts it", () => {
  const { thing, viewZ } = enter({ rooms: [{}], size: 4096 }, plainFloor);
  const [width, height] = [3840, 2160];
  for (const degrees of [-3.3, -17.71, -41.2]) {
    thing!.angle = degrees / 360 * 2 ** 32 | 0;
    const turn = degrees * Math.PI / 180;
    const pixels = view(width, height);
    for (let x = width / 2; x < width; x++) {
      const southwards = (x + 0.5 - width / 2) / 1440 * Math.cos(turn) - Math.sin(turn);
      const expected = height / 2 + 1728 * viewZ * southwards / thing!.y;
      let row = height;
      while (pixels[(row - 1) * width + x] === PINK) row--;
      assert.ok(Math.abs(row - 0.5 - Math.min(expected, height - 0.5)) <= 1, `${degrees} ${x}: ${row}, ${expected}`);
    }
  }
});

Deno.test("at 3840x2160 a floor's texels lie where geometry puts them", () => {
  const stripes = Uint8Array.from({ length: 4096 }, (_, at) => at & 8 ? PINK : PURPLE);
  const { thing, viewZ } = enter({ rooms: [{}], size: 4096 }, plainFloor.with(2, ["FLOOR4_8", stripes]));
  Object.assign(thing!, { x: 2000 * UNIT, y: 2000 * UNIT, angle: 2 ** 32 / 10 | 0 });
  const row = view(3840, 2160).subarray(2100 * 3840, 2101 * 3840);
  const depth = 1728 * viewZ / UNIT / (2100.5 - 1080);
  for (const [x, pixel] of row.entries()) {
    const east = 2000 + depth * (Math.cos(Math.PI / 5) + (x + 0.5 - 1920) / 1440 * Math.sin(Math.PI / 5));
    assert.ok([-0.05, 0.05].some((slack) => pixel === (east + slack & 8 ? PINK : PURPLE)), `column ${x}`);
  }
});

Deno.test("a wider screen shows more, and the same in the middle", () => {
  enter({ things: [[COLUMN, 200, 60]] });
  const middle = view(960, 540).filter((_, at) => at % 960 >= 120 && at % 960 < 840);
  assert.ok(differing(middle, view(720, 540)) < 0.03 * middle.length);
});

Deno.test("a sprite from an add-on has the same shape on tall pixels and on square ones", () => {
  enter({ things: [[COLUMN, 48 + 160, 48]] }, plainColumn(PURPLE));
  assert.equal(countOf(view(), PURPLE), WHOLE_COLUMN);
  assert.ok(Math.abs(countOf(view(1600, 1200), PURPLE) / (16 * 5 * 48 * 6) - 1) < 0.01);
});

Deno.test("a step hides the foot of a thing behind it, and a shut door all of it", () => {
  const shown = (between) => {
    enter({ rooms: [{}, between, {}], things: [[COLUMN, 560, 48]] }, plainColumn(PURPLE));
    return countOf(view(), PURPLE);
  };
  assert.ok(shown({ floor: 24 }) > 0 && shown({ floor: 24 }) < 0.7 * shown({}));
  assert.equal(shown({ ceiling: 0 }), 0);
});

Deno.test("a grille covers part of what is behind it", () => {
  const shown = (texture: string) => {
    enter({ rooms: [{ east: { texture } }, {}], things: [[COLUMN, 300, 48]] }, plainColumn(PURPLE));
    return countOf(view(), PURPLE);
  };
  assert.ok(shown("MIDGRATE") > 0 && shown("MIDGRATE") < shown("-"));
});

Deno.test("the nearest of two thousand sprites is drawn last", () => {
  const crowd = Array.from({ length: 2000 }, (_, i) => [2035, 230 + i * 37 % 250, 20 + i % 200]);
  enter({ things: [[COLUMN, 48 + 160, 48], ...crowd] }, plainColumn(PURPLE));
  assert.equal(countOf(view(), PURPLE), WHOLE_COLUMN);
});

Deno.test("a player's colour replaces green, and a shadow hides it", () => {
  enter({ things: [[COLUMN, 48 + 160, 48]] }, plainColumn(GREEN));
  column().flags |= 3 << COLOUR_SHIFT;
  assert.equal(countOf(view(), 0x24), WHOLE_COLUMN);
  column().flags |= Flag.Shadow;
  const fuzzy = view();
  assert.equal(countOf(fuzzy, 0x24), 0);
  assert.deepEqual(view(), fuzzy);
  level.time++;
  assert.notDeepEqual(view(), fuzzy);
});

Deno.test("a fixed colormap applies to walls, floors and sprites alike", () => {
  const colormaps = NO_SHADING[1]!.slice().fill(PINK, 32 * 256);
  enter({ things: [[COLUMN, 200, 48]] }, [["COLORMAP", colormaps]]).fixedColormap = 32;
  assert.equal(countOf(view(), PINK), 320 * 200);
});

Deno.test("an animated wall changes every eight tics, and a scrolling one every tic", () => {
  const changes = (east) => {
    enter({ rooms: [{ east }] });
    const frames = Array.from({ length: 17 }, (_, tic) => (level.time = tic + 1, view()));
    return frames.filter((frame, tic) => tic > 0 && differing(frame, frames[tic - 1]) > 0).length;
  };
  assert.deepEqual([{}, { texture: "FIREBLU1" }, { special: 48 }].map(changes), [0, 2, 16]);
});

Deno.test("half way between tics, the eye is half way between its places", () => {
  const { thing } = enter();
  const midway = view();
  Object.assign(thing!, { lastX: thing!.x - 8 * UNIT, x: thing!.x + 8 * UNIT, lastAngle: -1 << 26, angle: 1 << 26 });
  assert.notDeepEqual(view(), midway);
  session.fraction = session.playerFraction = UNIT / 2;
  assert.deepEqual(view(), midway);
});

Deno.test("an eye offset is a step sideways, and a lift moves the picture up", () => {
  const player = enter();
  const lifted = picture(() => drawView(player, wholeScreen, 11, 0, 20));
  assert.deepEqual(lifted.subarray(0, 180 * 320), view().subarray(20 * 320));
  const rightEye = picture(() => drawView(player, wholeScreen, 11, 4 * UNIT), 400, 240);
  player.thing!.y -= 4 * UNIT;
  assert.ok(differing(rightEye, view(400, 240)) < 200);
});

Deno.test("only lines that show are marked as seen", () => {
  enter({ rooms: [{}, { ceiling: 0 }, {}] });
  view();
  const seenRooms = lines.frontSector.filter((_, line) => lines.marks[line] & LineMark.Seen);
  assert.deepEqual([...seenRooms], [0, 0, 0]);
});

Deno.test("a demo is drawn without reading any file once its level has started", () => {
  bootEngine({ launch: { demo: "DEMO1", trace_every: 1_000_000 } });
  const { readFile } = host;
  let reads = 0;
  host.readFile = (...range) => (reads++, readFile(...range));
  for (let frame = 0; frame < 300; frame++) {
    runTics(5);
    reads = 0;
    picture(() => drawView(players[0], wholeScreen, 11), 96, 64);
    assert.equal(reads, 0, `frame ${frame}`);
  }
});
