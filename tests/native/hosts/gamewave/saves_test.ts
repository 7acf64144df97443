import assert from "node:assert/strict";
import { chooseAppName } from "../../../../native/hosts/gamewave/records.ts";
import { loadSaved, openSaves, storeSaved } from "../../../../native/hosts/gamewave/saves.ts";
import { Eeprom } from "../../../../targets/gamewave/console/libraries/eeprom.ts";
import { connect } from "./support.ts";

function powerOn(eeprom = new Eeprom(), app = "freedoom") {
  connect([], { eeprom });
  chooseAppName(app);
  openSaves();
  return eeprom;
}

const filled = (length, seed) => Uint8Array.from({ length }, (_, at) => at * 7 + (at >> 8) + seed);
const store = (slot, bytes) => storeSaved(`save${slot}.dsav`, bytes, bytes.length);
const load = (slot) => loadSaved(`save${slot}.dsav`);

Deno.test("six saves and the options outlast the power, each in as many records as it needs", () => {
  const eeprom = powerOn();
  const lengths = [0, 1, 999, 1000, 1001, 5002];
  for (const [slot, length] of lengths.entries()) assert.ok(store(slot + 1, filled(length, slot)));
  assert.ok(storeSaved("settings.ini", filled(100, 9), 30));
  powerOn(eeprom);
  for (const [slot, length] of lengths.entries()) assert.deepEqual(load(slot + 1), filled(length, slot));
  assert.deepEqual(loadSaved("settings.ini"), filled(30, 9));
  assert.deepEqual(eeprom.saves().map(({ app, pages }) => [app, pages.length]), Array(13).fill(["freedoom", 19]));
});

Deno.test("saving again and again reuses the records", () => {
  const eeprom = powerOn();
  for (let round = 0; round < 12; round++) assert.ok(store(1 + round % 2, filled(2500 - round * 100, round)));
  assert.equal(eeprom.saves().length, 9);
  assert.deepEqual([load(1), load(2), load(3)], [filled(1500, 10), filled(1400, 11), null]);
});

Deno.test("a save that could never fit takes no room, and the old one survives", () => {
  const eeprom = powerOn();
  assert.ok(store(1, filled(3000, 1)) && store(2, filled(3000, 2)));
  const before = eeprom.bytes.slice();
  assert.equal(store(1, filled(23001, 3)), false);
  assert.deepEqual(eeprom.bytes, before);
  assert.ok(store(1, filled(23000, 3)));
  assert.deepEqual([load(1), load(2)], [filled(23000, 3), filled(3000, 2)]);
});

Deno.test("other games' saves are never touched, even when they leave too little room", () => {
  const eeprom = new Eeprom();
  eeprom.add(6902, "Sudoku", "Mum", filled(22000, 5));
  assert.ok(powerOn(eeprom, "freedoom2") && store(1, filled(900, 6)));
  const theirs = eeprom.saves();
  eeprom.onWrite = (page) => assert.ok(theirs.every(({ pages }) => !pages.includes(page)));
  powerOn(eeprom);
  assert.equal(load(1), null);
  assert.ok(store(1, filled(4000, 1)));
  assert.equal(store(1, filled(5001, 2)), false);
  assert.equal(store(2, filled(1001, 2)), false);
  assert.deepEqual([load(1), load(2)], [filled(4000, 1), null]);
  assert.ok(store(1, filled(5000, 3)));
  assert.deepEqual(load(1), filled(5000, 3));
});

Deno.test("a power cut at any page leaves the old save or the new", () => {
  const start = powerOn();
  for (const seed of [1, 2]) store(1, filled(2000, seed));
  const found = new Set();
  for (let pages = 0; pages <= 38; pages++) {
    const eeprom = new Eeprom();
    eeprom.bytes.set(start.bytes);
    powerOn(eeprom);
    let left = pages;
    eeprom.onWrite = () => assert.ok(left-- > 0);
    if (pages < 38) assert.throws(() => store(1, filled(2000, 3)));
    else store(1, filled(2000, 3));
    powerOn(eeprom);
    assert.deepEqual(load(1), filled(2000, load(1)[0]));
    found.add(load(1)[0]);
  }
  assert.deepEqual([...found], [2, 3]);
});

Deno.test("a damaged page spoils only its own save", () => {
  const eeprom = powerOn();
  for (const slot of [1, 2]) store(slot, filled(1500, slot));
  eeprom.page(25)[20] ^= 1;
  powerOn(eeprom);
  assert.deepEqual([load(1), load(2)], [null, filled(1500, 2)]);
});

Deno.test("a file that is neither a save nor the options is refused", () => {
  assert.equal(powerOn().freePages().length, 512);
  assert.equal(storeSaved("demo.lmp", filled(10, 0), 10), false);
  assert.equal(loadSaved("demo.lmp"), null);
});
