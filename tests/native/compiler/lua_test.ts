import assert from "node:assert/strict";
import { join, relative } from "node:path";
import * as fc from "fast-check";
import { beside, inFolder, luaTranscript, PROGRAMS, ROUNDS, transcript } from "./support.ts";

for (const name of PROGRAMS) {
  const entry = beside(`programs/${name}`);
  Deno.test(`${name} prints the same as bytecode as in Deno, with its arrays packed or not`, async () => {
    const expected = await transcript(entry);
    assert.deepEqual(luaTranscript({ entry }), expected);
    assert.deepEqual(luaTranscript({ entry, packed: { [name]: 4 } }), expected);
  });
}

const NUMBERS = [0, 1, -1, 3, 8, 16, 31, 255, 0x0f0, 0x505, 65535, 65536, -65536, 0x7fff8000, 0x7fffffff, -0x80000000];

/** Expressions of `a` and `b` that keep every promise, with the constants and tests that the back end reasons from. */
const { formula } = fc.letrec((tie) => {
  const part = fc.oneof(fc.constantFrom("a", "b"), fc.constantFrom(...NUMBERS).map((n) => `(${n})`), tie("formula"));
  const forms = [
    ...["&", "|", "^", "<<", ">>"].map((operator) => `(X ${operator} Y)`),
    ...["+", "-", ">>>"].map((operator) => `((X ${operator} Y) | 0)`),
    ...["Math.imul", "Math.min", "Math.max", "fixedMul"].map((name) => `${name}(X, Y)`),
    ...["a < X", "b >= X", "a === X", "(a & X) !== 0", "(a | X) === 0", "(a ^ X) < 0", "unsignedLess(b, X)"]
      .map((test) => `(${test} ? Y : Z)`),
    "(Math.abs(X) | 0)",
    "(X % ((Y & 1023) + 1) | 0)",
    "unsignedDivide(X, Y | 1)",
    "fixedQuotient(X >> 17, Y | 1)",
  ];
  const filled = fc.tuple(fc.constantFrom(...forms), part, part, part);
  return {
    formula: fc.oneof(
      { maxDepth: 4, depthSize: "xlarge" },
      fc.constantFrom("a", "b"),
      ...[1, 2, 3].map(() => filled.map(([form, ...parts]) => form.replace(/[XYZ]/g, (x) => parts["XYZ".indexOf(x)]))),
    ),
  };
});

Deno.test("what is known of ranges and bits never changes a result", () =>
  inFolder(async (folder) => {
    const from = (path: string) => JSON.stringify(`./${relative(folder, beside(path))}`);
    const formulas = await fc.sample(formula, { seed: 8, numRuns: 500 });
    const entry = join(folder, "formulas.ts");
    Deno.writeTextFileSync(
      entry,
      `import { fixedMul, fixedQuotient, unsignedDivide, unsignedLess } from ${
        from("../../../native/engine/core/intrinsics.ts")
      };
      import { show } from ${from("output.ts")};
      const EDGES = [${NUMBERS}, 123456789, -987654321, -40000];
      ${
        formulas.map((text, index) =>
          `function f${index}(a: number, b: number): number {
            for (let turn = 0; turn < ${index % 3}; turn++) b = ${text};
            return ${text};
          }`
        ).join("\n")
      }
      const ALL = [${formulas.map((_, index) => `f${index}`)}];
      export function run(round: number) {
        for (let index = round; index < ALL.length; index += ${ROUNDS}) {
          let sum = 0;
          for (const a of EDGES) for (const b of EDGES) sum = (Math.imul(sum, 31) + ALL[index](a, b)) | 0;
          show(\`formula \${index}\`, sum);
        }
      }`,
    );
    const expected = await transcript(entry);
    const wrong = luaTranscript({ entry }).filter((line, index) => line !== expected[index]);
    assert.equal(expected.length, formulas.length);
    assert.deepEqual(wrong.map((line) => formulas[Number(line.split(" ")[1])] ?? line), []);
  }));
