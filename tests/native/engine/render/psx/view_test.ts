// The PlayStation's view as a 3DS has it, with 16-bit colours stored in columns.
import assert from "node:assert/strict";
import * as fc from "fast-check";

Object.assign(globalThis, { doomsmithTarget: { pixelFormat: 1, columnOrder: true } });
const scene = await import("./scene.ts");
const { assertBlends, CEILING, colourOf, enterPsx, FLOOR, GUN, lit, look, putBarrel, SKY, THING, TINT, WALL } = scene;
const { countOf, picture, view } = await import("../support.ts");
const { engine } = await import("../../../../support/engine.ts");
const { UNIT } = await import("../../../../../native/engine/core/fixed.ts");
const { LineFlag, lines, sides } = await import("../../../../../native/engine/data/geometry.ts");
const { findTexture } = await import("../../../../../native/engine/data/textures.ts");
const { findFlat } = await import("../../../../../native/engine/data/wad.ts");
const { session } = await import("../../../../../native/engine/game/session.ts");
const { level } = await import("../../../../../native/engine/play/level.ts");
const { Power } = await import("../../../../../native/engine/play/player.ts");
const { sectors } = await import("../../../../../native/engine/play/sector.ts");
const { drawView } = await import("../../../../../native/engine/render/renderer.ts");
const { halves, wholeScreen } = await import("../../../../../native/engine/render/screen.ts");
const { Blend } = await import("../../../../../native/engine/rules/kind.ts");
const { FULL_BRIGHT, states } = await import("../../../../../native/engine/rules/states.ts");
const { Option, setOption } = await import("../../../../../native/engine/settings/options.ts");

/** The first room's east line, 128 units ahead, where a unit is a pixel. */
const EAST = 3;
const eastSide = () => lines.frontSide[EAST];
/** Palettes have no sixth bit of green. */
const UNDRAWN = 0x07e1;
const grey = (light: number) => [light, light, light];

/** Everything is as it was painted, so that a pixel tells its texel. */
function enterUnlit(hall = {}, game = {}) {
  const player = enterPsx(hall, game);
  player.gun.state = 0;
  player.powers[Power.Visor] = 1000;
  return player;
}

/** The index at a height on the east line, on a screen where nothing is rounded and a unit is two rows. */
function indexAt(height: number, across = 0) {
  const [red, green] = look(512, 480)(256 + 2 * across, 240 + 2 * (41 - height) + 1);
  return (green - 4) / 3 << 5 | red;
}

function dress(part: Uint16Array, texture: string, flags = 0) {
  part[eastSide()] = findTexture(texture);
  lines.flags[EAST] = lines.flags[EAST] & 7 | flags;
}

Deno.test("a sector's colour and level light walls and flats by distance, and things without it", () => {
  const player = enterPsx({ rooms: [{}, {}, {}] });
  player.gun.state = 0;
  for (const sector of sectors) Object.assign(sector, { light: 200, colour: 1 });
  putBarrel(512, 200);
  for (const flash of [0, 2]) {
    player.flashLight = flash;
    const base = TINT.map((channel) => (200 * channel >> 8) + 8 * flash);
    const at = (intensity: number) => base.map((channel) => Math.min(channel * intensity >> 7, 255));
    const pixel = look();
    assert.deepEqual(pixel(128, 115), lit(colourOf(WALL), at(64)), "the far wall");
    assert.deepEqual(pixel(0, 115), lit(colourOf(WALL), at(160)), "a near wall");
    assert.deepEqual(pixel(128, 120 + 82), lit(colourOf(FLOOR), at(128)), "the floor 64 units ahead");
    assert.deepEqual(pixel(128, 80), lit(colourOf(CEILING), at(64)));
    assert.deepEqual(pixel(104, 125), lit(colourOf(THING), base));
  }
});

Deno.test("two sectors that differ only in colour are told apart", () => {
  enterPsx().gun.state = 0;
  const before = look();
  sectors[1].colour = 1;
  assert.deepEqual(look()(128, 170), before(128, 170));
  assert.notDeepEqual(look()(128, 150), before(128, 150));
});

Deno.test("a frame that glows ignores the sector's light", () => {
  enterPsx().gun.state = 0;
  Object.assign(sectors[0], { light: 10, colour: 1 });
  states.frame[putBarrel(192).state] |= FULL_BRIGHT;
  assert.deepEqual(look()(128, 130), lit(colourOf(THING), grey(160)));
});

Deno.test("thousands of lights later, the picture is the same", () => {
  enterPsx();
  const before = view();
  for (let light = 0; light < 512; light++) {
    Object.assign(sectors[0], { light: light & 255, colour: light >> 8 });
    view(64, 64);
  }
  Object.assign(sectors[0], { light: 192, colour: 0 });
  assert.deepEqual(view(), before);
});

Deno.test("the four blends work on each channel, and saturate", assertBlends);

Deno.test("pain, pickups and powers tint the view in order of rank, but never the sky", () => {
  const player = enterUnlit({ rooms: [{}] });
  sectors[0].ceilingFlat = level.skyFlat;
  const changes: [() => void, number][] = [
    [() => player.pickupFlash = 6, 10],
    [() => player.powers[Power.RadiationSuit] = 16, 10],
    [() => player.powers[Power.RadiationSuit] = 8, 13],
    [() => player.powers[Power.Berserk] = 1, 3],
    [() => player.painFlash = 100, 8],
    [() => player.powers[Power.Invulnerability] = 61, 14],
  ];
  const sky = look()(128, 10);
  for (const [change, palette] of changes) {
    change();
    assert.deepEqual(look()(128, 120), colourOf(WALL, palette));
    assert.deepEqual(look()(128, 10), sky);
  }
});

Deno.test("textures are pegged as if they were 255 high", () => {
  enterUnlit({ rooms: [{ ceiling: 100 }, { floor: 30, ceiling: 70 }] });
  const rowAt = (height: number) => indexAt(height) - 1;
  dress(sides.upper, "ROWS");
  dress(sides.lower, "ROWS");
  assert.deepEqual([rowAt(80), rowAt(20)], [(255 - 10) % 128, 10]);
  dress(sides.lower, "ROWS", LineFlag.UpperUnpegged | LineFlag.LowerUnpegged);
  assert.deepEqual([rowAt(80), rowAt(20)], [20, 80]);
  enterUnlit({ rooms: [{ ceiling: 100 }] });
  dress(sides.middle, "ROWS");
  assert.equal(rowAt(20), 80);
  dress(sides.middle, "ROWS", LineFlag.LowerUnpegged);
  assert.equal(rowAt(20), (255 - 20) % 128);
  dress(sides.middle, "TALL", LineFlag.LowerUnpegged);
  assert.equal(rowAt(20), (255 - 20) >> 1);
});

Deno.test("a middle texture hangs in an opening only with a flag, and then repeats to fill it", () => {
  enterUnlit();
  dress(sides.middle, "BARS");
  assert.equal(indexAt(50, 4), WALL);
  dress(sides.middle, "BARS", LineFlag.Masked);
  assert.deepEqual([indexAt(125, 4), indexAt(3, 4), indexAt(50, 4), indexAt(50, 12)], [THING, THING, THING, WALL]);
  dress(sides.middle, "BARS", LineFlag.Masked | LineFlag.FixedHeight);
  assert.deepEqual([indexAt(12, 4), indexAt(18, 4)], [THING, FLOOR]);
  dress(sides.middle, "BARS", LineFlag.Translucent);
  assert.deepEqual(look()(132, 115), colourOf(WALL).map((back, i) => (back + colourOf(THING)[i]) >> 1));
});

Deno.test("a flat's rows run north", () => {
  enterUnlit();
  sectors[0].floorFlat = findFlat("ROWS");
  assert.deepEqual([indexAt(-1, -10), indexAt(-1, 10)], [1 + 9, 1 + 54]);
});

Deno.test("the sky slides with the eye, ends in black, and shows where an upper wall would face it", () => {
  const player = enterUnlit({ rooms: [{ ceiling: 200 }, { ceiling: 42 }] });
  sectors[1].ceilingFlat = level.skyFlat;
  const sky = (x: number, y: number) =>
    scene.channelsOf(picture(() => drawView(player, wholeScreen, 10), 256, 240)[y * 256 + x]);
  assert.deepEqual(sky(130, 31), colourOf(1 + 65, scene.SKY_PALETTE));
  assert.deepEqual(sky(130, 63), colourOf(SKY, scene.SKY_PALETTE));
  assert.deepEqual(sky(130, 64), [0, 0, 0]);
  player.thing!.angle = 10 << 22;
  assert.deepEqual(sky(130, 31), colourOf(1 + 60, scene.SKY_PALETTE));
});

Deno.test("the fire burns the same whether it is watched or not, and a snapshot carries it on", () => {
  const burn = (watched: boolean) => {
    for (let frame = 0; frame < 20; frame++) {
      engine.advance(1, 30);
      if (watched) view();
    }
    sectors[0].ceilingFlat = sectors[1].ceilingFlat = level.skyFlat;
    return view(400, 240).slice(0, 400 * 100);
  };
  const enter = () => enterPsx({ rooms: [{ ceiling: 60 }, { ceiling: 60 }] }, { sky: "SKY09" });
  enter();
  const first = burn(true);
  const snapshot = new Uint8Array(engine.snapshotLimit());
  engine.saveSnapshot(snapshot);
  const second = burn(true);
  assert.ok(first.some((pixel, at) => pixel !== second[at]));
  enter();
  assert.ok(engine.loadSnapshot(snapshot));
  assert.ok(burn(false).every((pixel, at) => pixel === second[at]));
});

Deno.test("walls animate by their own period, and scroll both ways between ticks", () => {
  enterUnlit({ rooms: [{}] });
  dress(sides.middle, "ANIM1");
  assert.deepEqual([0, 3, 4, 7, 8].map((time) => (level.time = time, indexAt(50))), [1, 1, 2, 2, 1]);
  for (const [texture, speeds] of [["ROWS", sides.scrollY], ["COLUMNS", sides.scrollX]] as const) {
    dress(sides.middle, texture);
    session.fraction = UNIT;
    const still = indexAt(50, 20);
    speeds[eastSide()] = 2;
    assert.equal(indexAt(50, 20), still + 16);
    session.fraction = UNIT / 2;
    assert.equal(indexAt(50, 20), still + 15);
  }
});

Deno.test("the eye moves at the player's pace, but rides a lift at the world's", () => {
  const player = enterUnlit({ rooms: [{}] });
  dress(sides.middle, "ROWS", LineFlag.UpperUnpegged);
  const still = indexAt(41);
  Object.assign(session, { fraction: UNIT / 4, playerFraction: UNIT / 2 });
  player.thing!.settle();
  player.lastViewZ = player.viewZ - 8 * UNIT;
  assert.equal(indexAt(41), still + 4);
  Object.assign(sectors[0], { movedAt: level.time, lastFloor: -8 * UNIT, lastCeiling: sectors[0].ceiling });
  player.thing!.lastZ = -8 * UNIT;
  assert.equal(indexAt(41), still + 6);
});

Deno.test("a thing is narrowed on wide pixels, and a wider screen shows more without stretching it", () => {
  enterUnlit({ rooms: [{}, {}] });
  putBarrel(256, 128.25).z = UNIT / 4;
  for (const [width, height, across] of [[256, 240, 32], [320, 240, 40], [400, 240, 40], [1280, 480, 80]]) {
    const pixel = look(width, height);
    const shows = (x: number, y: number) => String(pixel(x, y)) === String(colourOf(THING));
    assert.equal([...Array(width).keys()].filter((x) => shows(x, height / 2)).length, across);
    assert.equal([...Array(height).keys()].filter((y) => shows(width / 2, y)).length, height / 4);
  }
});

Deno.test("the weapon stands on the bottom of the view, and is added to it while its owner is invisible", () => {
  const player = enterPsx();
  player.powers[Power.Visor] = 1000;
  Object.assign(player.gun, { x: UNIT, y: 0 });
  const pixel = look();
  const corners = [[119, 210], [138, 239], [118, 210], [139, 239], [119, 209]];
  assert.deepEqual(corners.map(([x, y]) => pixel(x, y)), [GUN, GUN, FLOOR, FLOOR, FLOOR].map((i) => colourOf(i)));
  player.thing!.flags |= Blend.AddQuarter;
  assert.deepEqual(look()(128, 220), colourOf(GUN).map((front, i) => Math.min(front + colourOf(FLOOR)[i], 31)));
});

Deno.test("every pixel of the view is drawn and no other, at any size, detail and eye, even with no textures", () => {
  const player = enterPsx({ rooms: [{}, { floor: 24, ceiling: 96 }, { floor: -40 }] });
  putBarrel(145, 150, Blend.Subtract);
  dress(sides.upper, "BARS");
  for (const bare of [false, true]) {
    if (bare) { for (const part of [sides.upper, sides.middle, sides.lower]) part.fill(0); }
    for (const [width, height] of [[256, 240], [320, 200], [400, 240], [64, 64], [333, 777], [2001, 100]]) {
      for (const [pane, size, rows] of [[wholeScreen, 3, 200], [wholeScreen, 11, 240], [halves[0], 11, 120]] as const) {
        setOption(Option.LowDetail, rows === 240 ? 1 : 0);
        const pixels = picture(() => drawView(player, pane, size, bare ? UNIT : 0, size), width, height, UNDRAWN);
        const drawn = width * pane.screenY(rows);
        assert.equal(pixels.indexOf(UNDRAWN), rows === 240 ? -1 : drawn, `${width}x${height}, ${rows} rows`);
        assert.equal(countOf(pixels, UNDRAWN), pixels.length - drawn);
      }
    }
  }
});

Deno.test("a picture of any shape and origin is drawn from its own bytes alone, and a damaged one is left out", () => {
  const side = fc.constantFrom(-1, 0, 1, 3, 64, 255, 300, 1024);
  const origin = fc.constantFrom(-32768, 0, 20, 32767);
  const shapes = fc.tuple(side, side, origin, origin, fc.constantFrom(false, false, true));
  for (const name of ["BROWN1", "FLOOR4_8", "SKY01", "BARS", "BAR1A0", "PISGA0"]) {
    const staysInside = fc.property(shapes, ([width, height, left, top, cut]) => {
      const bytes = new Uint8Array(8 + Math.abs(width * height) - Number(cut)).fill(7);
      bytes.set(new Uint8Array(Int16Array.of(left, top, width, height).buffer).subarray(0, bytes.length));
      enterPsx({}, { replaced: { [name]: bytes } }).gun.y = 0;
      if (name === "SKY01") sectors[1].ceilingFlat = level.skyFlat;
      dress(sides.middle, "BARS", LineFlag.Masked);
      putBarrel(145, 150);
      // A read outside an array comes out black. Otherwise only a surface with no picture does, or a low sky.
      const missing = cut || Math.min(width, height) < 1 || (name === "SKY01" && height < 128);
      const bare = missing && ["BROWN1", "FLOOR4_8", "SKY01"].includes(name);
      for (const columns of [256, 400]) assert.equal(view(columns, 240).includes(0), bare);
    });
    fc.assert(staysInside, { seed: 5, numRuns: 16 });
  }
});
