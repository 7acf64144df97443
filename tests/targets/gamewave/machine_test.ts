import assert from "node:assert/strict";
import { encode, Op, REGISTERS, sizeCode, writeChunk } from "../../../native/compiler/lua/chunk.ts";
import { show } from "../../../targets/gamewave/console/lua/base_library.ts";
import { Machine } from "../../../targets/gamewave/console/lua/machine.ts";
import { Table } from "../../../targets/gamewave/console/lua/table.ts";
import { needsShared, sharedData } from "../../support/shared.ts";

const GOLDEN = { arith: 114, "arith.stripped": 114, "arith.packed": 114, control: 50221, tables: 181, constants: 344 };

for (const [name, instructions] of Object.entries(GOLDEN)) {
  Deno.test(`the golden program ${name} prints what the real VM does`, needsShared, () => {
    const machine = new Machine();
    let printed = "";
    machine.register("", { print: (...values) => void (printed += `${values.map(show).join("\t")}\n`) });
    machine.run(Deno.readFileSync(sharedData(`gamewave-golden/${name}.zbc`)));
    assert.equal(printed, Deno.readTextFileSync(sharedData(`gamewave-golden/${name.split(".")[0]}.out`)));
    // The real VM's count leaves out the 6 instructions that run in the coroutine.
    assert.equal(machine.instructions, instructions + (name === "control" ? 6 : 0));
  });
}

function chunk(constants: number[], ...code: number[]) {
  const header = { source: "=test", upvalues: 0, parameters: 0, isVararg: false, frameSize: 2, lines: [] };
  return writeChunk({ ...header, constants, children: [], code: [...code, encode(Op.Return, 0, 2, 0)] });
}

Deno.test("a division with no known result is a fault", () => {
  const divide = (a: number, b: number) =>
    new Machine().run(chunk([a, b], encode(Op.Div, 0, REGISTERS, REGISTERS + 1)));
  assert.deepEqual(divide(-7, 2), [-3]);
  assert.throws(() => divide(1, 0), { name: "Fault" });
  assert.throws(() => divide(-(2 ** 31), -1), { name: "Fault" });
});

Deno.test("code that the loader would refuse is not run", () => {
  const bad = [encode(Op.Move, 2, 0, 0), encode(Op.LoadK, 0, 0, 1), encode(Op.Eq, 0, 0, 0), encode(Op.Jmp, 0, 0, 0)];
  for (const word of bad) assert.throws(() => new Machine().run(chunk([1], word)), /bad code/);
  assert.throws(() => new Machine().run(chunk([]).slice(0, -1)), /cut short/);
});

Deno.test("tables take the bytes that they take on a 32-bit VM", () => {
  const filled = (keys: (number | string)[], slots = 0) => {
    const table = new Table(new Machine().heap, slots);
    for (const key of keys) table.set(key, 1);
    return table.bytes;
  };
  const upTo = (length: number) => Array.from({ length }, (_, index) => index + 1);
  assert.deepEqual([1, 2, 3, 4, 8, 32].map((count) => filled(upTo(count).map(String))), [72, 112, 112, 192, 352, 1312]);
  assert.deepEqual([128, 129].map((count) => filled(upTo(count))), [1056, 2080]);
  assert.equal(filled([0], 65536), 72);
});

Deno.test("memory is capped, and what is dropped is collected", () => {
  const large = chunk([], encode(Op.NewTable, 0, sizeCode(65536), 0));
  assert.throws(() => new Machine({ memoryLimit: 500_000 }).run(large), /out of memory/);
  const machine = new Machine();
  machine.run(large);
  machine.heap.collect();
  assert.ok(machine.heap.peak > 524_288 && machine.heap.size < 20_000);
});
