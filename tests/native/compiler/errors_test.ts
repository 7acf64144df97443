import assert from "node:assert/strict";
import { join } from "node:path";
import { compileToC } from "../../../native/compiler/compile.ts";
import { CompileError } from "../../../native/compiler/errors.ts";
import { inFolder } from "./support.ts";

/** "line: cause" for each problem with a program. */
function problemsOf(source: string, others: Record<string, string> = {}) {
  return inFolder((folder) => {
    for (const [name, text] of Object.entries({ "main.ts": source, ...others })) {
      Deno.writeTextFileSync(join(folder, name), text);
    }
    try {
      compileToC({ entry: join(folder, "main.ts") });
      return [];
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      for (const { fix } of error.problems) assert.match(fix, /\.$/);
      return error.problems.map(({ file, cause }) => `${file.slice(folder.length + 1)}: ${cause}`);
    }
  });
}

/** A statement, the error that it gives, and any declarations that it needs. */
const REFUSED: [statement: string, cause: RegExp, declarations?: string][] = [
  ["n = n / 2;", /`n \/ 2` may have a fraction/],
  ["n = (n / 2 + 1) | 0;", /may have a fraction/],
  ["n /= 2;", /may have a fraction/],
  ["n = n * 0.5;", /`0.5` is 0.5, which is not a 32-bit integer/],
  ["n = n + HALF;", /`HALF` is 2147483648/, "const HALF = 0x80000000;"],
  ["n = n >>> 0;", /may not fit in 32 signed bits/],
  ["n = n ** 2;", /operator `\*\*`/],
  ["if (n == 1) n++;", /operator `==`/],
  ["if (n) n++;", /`n` is a number where a boolean is needed/],
  ["n = Math.floor(n);", /`Math.floor` can be used only in top-level code/],
  ["n = Math.max(n, 1, 2);", /given 3 arguments, but takes 2/],
  ["const f = () => n; f();", /closures/],
  ["held();", /`held` holds a closure/, "const held = () => {};"],
  ["const o = { n }; n = o.n;", /object literals can be made only at build time/],
  ["const [a, b] = [n, n]; n = a + b;", /destructuring/],
  ["var v = n;", /`var`/],
  ["let u = undefined;", /no `undefined`/],
  ["let u: number | undefined;", /type `number \| undefined`/],
  ["let u: number | null = null;", /type `number \| null`/],
  ["let u: number | string = n;", /type `string \| number`/],
  ["const l = [];", /list's type is not known/],
  ["throw n;", /exceptions/],
  ["for (const k in [n]) n++;", /`for \(const k in .* is outside the subset/],
  ["for (const c of 'ab') n += c.length;", /cannot go through a string/],
  ["switch (n) { case n: }", /case `n` is not constant/],
  ["switch (n) { case 1: case 2 - 1: }", /repeats the value 1/],
  ["n = 'ab'[0].length;", /a string cannot be indexed/],
  ["n = [n].indexOf(n);", /`indexOf` of a number\[\]/],
  ["n = new Int32Array(n).subarray(1).length;", /`subarray` of an? Int32Array/],
  ["new Int32Array(n).set(new Uint8Array(n));", /cannot be set from a Uint8Array/],
  ["new Float32Array(n);", /`new Float32Array\(n\)` is outside the subset/],
  ["n = '€'.length;", /"€" is not in Latin-1/],
  ["n = `${n > 0}`.length;", /a boolean cannot be put into a string/],
  ["n = TABLE[n];", /`TABLE\[1\]` holds 1.5/, "const TABLE = [1, 1.5];"],
  ["n = late;", /`late` holds undefined where a number is declared/, "let late: number;"],
  ["n = MAP.size;", /type `Map<any, any>`/, "const MAP = new Map();"],
  ["n = A[n] + B[n];", /is a view of another array/, "const A = new Int8Array(4), B = A.subarray(1);"],
  ["n = new B().x;", /B inherits/, "class A { x = 1 } class B extends A {}"],
  ["n = new A().x;", /`x` is an accessor/, "class A { get x() { return 1; } }"],
  ["new A();", /static members/, "class A { static x = 1 }"],
  ["n = new A().f()?.x;", /`\?\.`/, "class A { x = 1; f(): A | null { return null; } }"],
  ["f(new A());", /is an? A where a B is needed/, "class A {} class B {} function f(b: B) {}"],
  ["f(n);", /generic functions/, "function f<T>(x: T) {}"],
  ["f(n);", /rest parameters/, "function f(...x: number[]) {}"],
  ["f();", /a default must be constant/, "function g() { return 1; } function f(x = g()) {}"],
  ["", /cannot pass to or from the host/, "export function f(x: number[]) {}"],
];

for (const [statement, cause, declarations = ""] of REFUSED) {
  Deno.test(`refuses ${`${statement} ${declarations}`.trim()}`, async () => {
    const problems = await problemsOf(`\n${declarations} export function run(n: number): void { ${statement} }`);
    assert.equal(problems.length, 1, problems.join("\n"));
    assert.match(problems[0], /^main.ts:2: /);
    assert.match(problems[0], cause);
  });
}

Deno.test("one run lists every error, in order, but not those that follow from them or cannot be reached", async () => {
  const source = `import { other } from "./other.ts";
    export function run(n: number): void {
      const half = n / 2;
      if (half) other(half + 1);
      else n = Math.sqrt(n) + Math.cos(n);
    }
    function unreached(): number { return Math.random(); }`;
  assert.deepEqual(await problemsOf(source, { "other.ts": "export function other(n: number) {\n  n *= 1.5;\n}" }), [
    "main.ts:3: `n / 2` may have a fraction",
    "main.ts:5: `Math.sqrt` can be used only in top-level code",
    "main.ts:5: `Math.cos` can be used only in top-level code",
    "other.ts:2: `1.5` is 1.5, which is not a 32-bit integer",
  ]);
});

Deno.test("a module that cannot be loaded is named, with the cause", async () => {
  assert.deepEqual(
    await problemsOf("\nconst = 1;").then(([first]) => first),
    "main.ts:2: Variable declaration expected.",
  );
  assert.deepEqual(await problemsOf('\nimport "./gone.ts";'), ['main.ts:2: the module "./gone.ts" cannot be found']);
  assert.deepEqual(await problemsOf('import "./other.ts";', { "other.ts": 'throw new RangeError("no");' }), [
    "other.ts: loading it threw RangeError: no",
  ]);
});
