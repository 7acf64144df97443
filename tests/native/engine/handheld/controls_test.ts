import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Action } from "../../../../native/engine/input/controls.ts";

const {
  boot,
  choose,
  Control,
  FULL_TRAVEL,
  handheld,
  look,
  menu,
  Option,
  options,
  Page,
  play,
  players,
  press,
  runTics,
} = await import("./support.ts");
const { schemesText } = await import("../../../../targets/3ds/controls.ts");
const { does } = await import("../../../../native/engine/input/input.ts");
const { giveArsenal } = await import("../../../../native/engine/play/cheats.ts");
const { Button } = await import("../../../../native/engine/play/command.ts");
const { Weapon } = await import("../../../../native/engine/rules/arsenal.ts");

const [PSX, PSX_ALT, CUSTOM] = [1, 2, 3];
const FILE = "control_bindings.ini";
const textOf = (stored, name) => new TextDecoder().decode(stored.get(name));

/** In words, what the player is asked to do while these are held. */
function effectOf(...names) {
  for (const name of names) handheld.setControl(0, Control[name], FULL_TRAVEL);
  runTics(1);
  const { forward, sideways, turn, buttons } = players[0].command;
  for (const name of names) handheld.setControl(0, Control[name], 0);
  runTics(1);
  const axis = (value, positive, negative) => value > 0 ? positive : value < 0 && negative;
  return [
    axis(forward, forward > 25 ? "run" : "walk", "back"),
    axis(sideways, "step right", "step left"),
    axis(turn, "turn left", "turn right"),
    buttons & Button.Fire && "fire",
    buttons & Button.Use && "use",
  ].filter(Boolean).join(", ");
}

function assertEffects(expected) {
  const found = Object.keys(expected).map((held) => [held, effectOf(...held.split("+"))]);
  assert.deepEqual(Object.fromEntries(found), expected);
}

function openControls() {
  press(Control.Start);
  choose("Options", "Controls");
}

Deno.test("Modern needs no C-Stick, ZL or ZR, and uses them if they are there", () => {
  play();
  // deno-fmt-ignore
  assertEffects({
    LeftStickUp: "walk", LeftStickDown: "back", LeftStickLeft: "turn left", LeftStickRight: "turn right",
    Up: "walk", Right: "turn right", "L+LeftStickLeft": "step left", "B+Up": "run", A: "use", R: "fire", Select: "",
    RightStickUp: "walk", RightStickRight: "step right", "ZL+Up": "run", ZR: "fire",
  });
  press(Control.X);
  assert.equal(players[0].nextWeapon, Weapon.Fist);
  press(Control.Start);
  assert.equal(menu.page(), Page.Main);
});

Deno.test("PSX is laid out as the PlayStation's pad, and PSX Alt swaps A and B", () => {
  play({ options: { control_scheme: PSX } });
  // deno-fmt-ignore
  assertEffects({
    Up: "walk", Left: "turn left", L: "step left", R: "step right", X: "fire", "B+Right": "step right", A: "use",
    "Y+Up": "run", RightStickLeft: "turn left", LeftStickUp: "",
  });
  play({ options: { control_scheme: PSX_ALT } });
  assertEffects({ B: "use", "A+Right": "step right" });
});

Deno.test("under PSX each way of the Circle Pad takes turns within a group of weapons", () => {
  play({ options: { control_scheme: PSX } });
  giveArsenal(players[0], false);
  const picks = ["Left", "Left", "Left", "Right", "Right", "Up", "Down", "Down"].map((way) => {
    press(Control[`LeftStick${way}`]);
    runTics(40);
    return Weapon[players[0].weapon];
  });
  assert.deepEqual(picks, [
    "Chaingun",
    "RocketLauncher",
    "Chaingun",
    "PlasmaGun",
    "Bfg",
    "Shotgun",
    "Pistol",
    "Chainsaw",
  ]);
});

Deno.test("an edition changes a scheme control by control", () => {
  const card = { "schemes.ini": schemesText({ modern: { R: [] }, psx: { Select: ["Fire"] } }, { Y: ["Fire"] }) };
  play({ card });
  assertEffects({ R: "", Y: "fire", Select: "", ZR: "fire" });
  play({ card, options: { control_scheme: PSX } });
  assertEffects({ R: "step right", Y: "", Select: "fire" });
});

Deno.test("a scheme applies at once, and left turns back to the one before", () => {
  play();
  openControls();
  press(Control.Right, Control.Right, Control.Left, Control.Start);
  assert.equal(options[Option.ControlScheme], PSX);
  assert.equal(effectOf("X"), "fire");
});

Deno.test("a rebinding makes the scheme Custom, which lasts to the next run and through Reset To Default", () => {
  const { stored } = play({ options: { control_scheme: PSX } });
  openControls();
  choose("Fire");
  press(Control.Y, Control.Start);
  assertEffects({ Y: "fire", X: "fire", L: "step left" });

  const next = play({ card: Object.fromEntries(stored) });
  assert.equal(options[Option.ControlScheme], CUSTOM);
  assertEffects({ Y: "fire", X: "fire", L: "step left" });
  openControls();
  choose("Reset To Default");
  press(Control.Start);
  assertEffects({ Y: "", R: "fire" });
  assert.match(textOf(next.stored, FILE), /^Y = Fire\r$/m);
});

Deno.test("pressing a bound control unbinds it, its part in menus stays, and START cancels", () => {
  const { stored } = play();
  openControls();
  choose("Use");
  press(Control.Start);
  assert.ok(menu.isOpen() && !stored.has(FILE));
  press(Control.A, Control.A);
  assert.deepEqual([Action.Use, Action.Confirm].map((action) => does(Control.A, action)), [false, true]);
});

const EDITED = "; mine\n[Controls]\nselect=FIRE ; handy\nX = Jump\nStart =\n";
for (
  const [form, bytes] of Object.entries({
    "UTF-8": Buffer.from(EDITED),
    "UTF-8 with a mark and CR LF": Buffer.from(`\ufeff${EDITED.replaceAll("\n", "\r\n")}`),
    "UTF-16": Buffer.from(`\ufeff${EDITED}`, "utf16le"),
    "UTF-16 big-endian": Buffer.from(`\ufeff${EDITED}`, "utf16le").swap16(),
  })
) {
  Deno.test(`${FILE} in ${form} is read, and its bad line is reported and kept`, () => {
    const { log, stored } = play({ card: { [FILE]: bytes }, options: { control_scheme: CUSTOM } });
    assertEffects({ Select: "fire", R: "fire" });
    assert.deepEqual(log, [`${FILE}:4: "X = Jump" is not understood, so it is ignored`]);
    openControls();
    choose("Run");
    press(Control.Y);
    assert.match(textOf(stored, FILE), /^; mine\r\n\[Controls\]\r\nselect=FIRE ; handy\r\nX = Jump\r\n.*^Y = Run\r$/ms);
  });
}

Deno.test("a bad line is also shown on the top screen, for a while", () => {
  const title = (card) => (boot({ card, options: { control_scheme: CUSTOM } }), look().left);
  assert.notDeepEqual(title({ [FILE]: "nonsense" }), title({}));
  const later = (card) => (title(card), runTics(300), look().left);
  assert.deepEqual(later({ [FILE]: "nonsense" }), later({}));
});
