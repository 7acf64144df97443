import assert from "node:assert/strict";
import { hashText } from "../../../../native/engine/core/text.ts";
import { ORIGINAL_TEXTS } from "../../../../native/engine/patch/original_texts.ts";
import { players } from "../../../../native/engine/play/player.ts";
import { things } from "../../../../native/engine/play/thing.ts";
import { Ammo, ammoCapacity, clipSize } from "../../../../native/engine/rules/arsenal.ts";
import { Flag, Kind } from "../../../../native/engine/rules/kind.ts";
import { parTime } from "../../../../native/engine/rules/pars.ts";
import { FULL_BRIGHT, spriteNames, states } from "../../../../native/engine/rules/states.ts";
import { levelTitle, renamed, text } from "../../../../native/engine/rules/texts.ts";
import { traitsOf } from "../../../../native/engine/rules/traits.ts";
import { bootEngine, engine, freedoomPath, hold, runTics } from "../../../support/engine.ts";
import { makeMap, makeWad } from "../../../support/wads.ts";

function patched(patch, things = []) {
  const addOn = makeWad([...makeMap({ things }), ["DEHACKED", patch]]);
  return bootEngine({ files: [freedoomPath(1), addOn], launch: { warp: "E1M1" } }).log;
}

const PATCH = `Patch File for DeHackEd v3.0
# A remark
Doom version = 19

Thing 2 (Trooper = grunt)
Hit points = 77
Bits = SOLID+SHOOTABLE | 256

Frame 13
Duration = 2

Ammo 0 (Bullets)
Max ammo = 99
Per ammo = 3

Misc 0
Initial Health = 60

Text 4 4
TROOIMPY
[STRINGS]
GOTCLIP = one\\ntwo \\
    three

[PARS]
par 1 1 999
`;

Deno.test("a patch changes things, frames, ammo, amounts, sprites, strings and pars, however it was saved", () => {
  const forms = [PATCH, PATCH.replaceAll("\n", "\r\n"), PATCH.replaceAll("\n", "\r"), `\xef\xbb\xbf${PATCH}`];
  for (const form of [...forms, PATCH.replace("Hit points = ", "  HIT POINTS\t=").replace("Thing", "thing ")]) {
    assert.deepEqual(patched(form, [[3004, 400, 128]]), []);
    assert.equal(things[1].health, 77);
    assert.equal(things[1].flags, Flag.Solid | Flag.Shootable | Flag.Hangs);
    assert.equal(states.tics[13], 2);
    assert.deepEqual([ammoCapacity[Ammo.Bullets], clipSize[Ammo.Bullets], players[0].health], [99, 3, 60]);
    assert.equal(spriteNames[0], "IMPY");
    assert.equal(text("GOTCLIP"), "one\ntwo three");
    assert.equal(parTime(1, 1, true), 999);
  }
});

Deno.test("the game's own patch is applied, and the next boot forgets an add-on's", () => {
  patched(PATCH);
  bootEngine();
  assert.equal(traitsOf[Kind.Zombie].health, 20);
  assert.equal(states.frame[185], 5 | FULL_BRIGHT);
  assert.equal(levelTitle(1, 1), "C1M1: Outer Prison");
});

Deno.test("pointers and weapons are patched: a pistol that fires rockets for shells", () => {
  for (const pointer of ["Pointer 6 (Frame 14)\nCodep Frame = 61", "[CODEPTR]\nFRAME 14 = A_FireMissile"]) {
    assert.deepEqual(patched(`${pointer}\n\nWeapon 1 (Pistol)\nAmmo type = 1\n`), []);
    players[0].ammo[Ammo.Shells] = 5;
    runTics(20);
    hold(engine.Control.ControlLeft, 8);
    assert.ok(things.some(({ kind }) => kind === Kind.Rocket));
    assert.deepEqual([...players[0].ammo], [50, 4, 0, 0]);
  }
});

Deno.test("a Text block finds a level's name, a sound and a song by quoting them", () => {
  assert.equal(ORIGINAL_TEXTS.find(({ key }) => key === "HUSTR_E1M1").hash, hashText("E1M1: Hangar"));
  patched("Text 12 10\nE1M1: HangarE1M1:\nMine\nText 6 4\npistolbang\nText 4 5\ne1m1intro\n");
  assert.equal(levelTitle(1, 1), "E1M1:\nMine");
  assert.deepEqual([renamed("DSPISTOL"), renamed("D_E1M1"), renamed("D_E1M2")], ["DSBANG", "D_INTRO", "D_E1M2"]);
});

Deno.test("a line that cannot be applied is reported by number, and the rest are applied", () => {
  const log = patched(
    "Thing 2\nHit points = many\nDeath frame = 967\nColour = 3\nMass = 5\nThing 138\nMass = 1\n[HELPER]\n",
  );
  assert.deepEqual(log, [
    'DEHACKED:2: "many" is not a number',
    "DEHACKED:3: frame 967 is not one of Doom 1.9's, which go from 0 to 966",
    `DEHACKED:4: "Colour" is not a field that Doom 1.9 has there`,
    "DEHACKED:7: thing 138 is not one of Doom 1.9's, which go from 1 to 137",
    "DEHACKED:8: [HELPER] is not supported",
  ]);
  assert.equal(traitsOf[Kind.Zombie].mass, 5);
});

Deno.test("states that loop in no time end in a message, not a hang", () => {
  patched("Frame 174\nDuration = 1\nFrame 175\nDuration = 0\nNext frame = 175\n", [[3004, 400, 128]]);
  assert.throws(() => runTics(5), /Frame 175 is in a loop that takes no time/);
});
