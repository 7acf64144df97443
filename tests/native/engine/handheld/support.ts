// The engine as a 3DS has it, in this process. Import this before anything of the engine.
Object.assign(globalThis, { doomsmithTarget: { pixelFormat: 1, columnOrder: true, handheld: true } });
export const handheld = await import("../../../../native/engine/handheld/main.ts");
export const { bootEngine, hold, runTics } = await import("../../../support/engine.ts");
export const { Page, menu } = await import("../../../../native/engine/ui/menu/state.ts");
export const { Option, options } = await import("../../../../native/engine/settings/options.ts");
export const { players } = await import("../../../../native/engine/play/player.ts");
export const { seats } = await import("../../../../native/engine/ui/seat.ts");
const { currentPage, cursorRow } = await import("../../../../native/engine/ui/menu/pages.ts");
const { schemesText } = await import("../../../../targets/3ds/controls.ts");

export const { Control, FULL_TRAVEL } = handheld;

/** `card` holds the player's files, as text or bytes. */
export function boot({ card = {}, ...how } = {}) {
  const stored = new Map(
    Object.entries({ "schemes.ini": schemesText(), ...card })
      .map(([name, text]) => [name, typeof text === "string" ? new TextEncoder().encode(text) : text]),
  );
  const booted = bootEngine({ ...how, stored });
  handheld.resize(400, 240);
  runTics(1);
  return booted;
}

/** Boots into the first level, and waits for the weapon to rise. */
export function play(how = {}) {
  const booted = boot({ ...how, launch: { warp: "E1M1", skill: 1, ...how.launch } });
  runTics(20);
  return booted;
}

export function press(...controls) {
  for (const control of controls) hold(control);
}

export function tap(x, y) {
  for (const down of [true, false]) {
    handheld.setStylus(down, x, y);
    runTics(1);
  }
}

export function selectedLabel() {
  return currentPage().rows[cursorRow()].words.label;
}

/** Goes down to each row in turn, and chooses it. */
export function choose(...labels) {
  for (const label of labels) {
    for (let tries = 0; selectedLabel() !== label; tries++) {
      if (tries > 16) throw new Error(`${Page[menu.page()]} has no row "${label}"`);
      press(Control.Down);
    }
    press(Control.A);
  }
}

/** What no screen shows, so that a pixel which was left out is noticed. */
export const UNDRAWN = 0xf81f;

export function look(depth = 0) {
  const [left, right, touch] = [400, 400, 320].map((width) => new Uint16Array(width * 240).fill(UNDRAWN));
  return { left, right, touch, stereo: handheld.drawScreens(left, right, touch, depth * FULL_TRAVEL) };
}

/** A rectangle of a screen, column by column. */
export function part(pixels, { left = 0, right = pixels.length / 240, top = 0, bottom = 240 }) {
  return pixels.slice(240 * left, 240 * right).filter((_, at) => 239 - at % 240 >= top && 239 - at % 240 < bottom);
}

export function isBlank(pixels) {
  return pixels.every((pixel) => pixel === 0);
}
