// Translates a function's bytecode to JavaScript. Only numbers from the chunk reach the text: strings stay in `K`.
import {
  BATCH,
  decode,
  type Instruction,
  JUMP_BIAS,
  Op,
  type Prototype,
  REGISTERS,
  slotsOf,
} from "../../../../native/compiler/lua/chunk.ts";
import { costOf } from "./costs.ts";
import { type Jump, type Layout, layOut } from "./flow.ts";

const TESTS = [Op.Eq, Op.Lt, Op.Le, Op.Test, Op.TForLoop];
const JUMPS = [Op.Jmp, Op.ForLoop, Op.TForPrep];
/** A longer function is taken to be a chunk's main one, which runs once and should be quick to compile. */
const LONGEST_OPTIMISED = 10_000;
/** These may not come back, so the instructions after them are counted afresh. */
const CALLS = [Op.Call, Op.TailCall, Op.Return, Op.Pow];

/**
 * The body of a function of (m: Machine, Table, K: constants, P: children, G: globals, T: counters, U: boxes), which returns the
 * function proper. A resumable one is a generator, for use in a coroutine.
 */
export function translate(func: Prototype, resumable: boolean): string {
  return new Translator(func, resumable).write();
}

class Translator {
  private readonly code: Instruction[];
  /** Where each instruction starts, and the next one. A test takes its jump with it, and a closure its captures. */
  private readonly steps: Map<number, number> = new Map();
  private readonly targets: Set<number> = new Set([0]);
  private readonly captured: Set<number> = new Set();
  /** Registers whose last value was newly made, so that the collector must be shown where it is moved to. */
  private readonly owners: Set<number> = new Set();
  /** Registers that are sure to hold numbers at the instruction being written. */
  private readonly numbers: Set<number> = new Set();
  private readonly layout: Layout;

  constructor(private readonly func: Prototype, private readonly resumable: boolean) {
    this.code = func.code.map(decode);
    const jumps: Jump[] = [];
    for (let pc = 0; pc < this.code.length; pc = this.steps.get(pc)!) {
      const { op, c, bx } = this.code[pc];
      const extra = TESTS.includes(op) ? 1 : op === Op.Closure ? func.children[bx].upvalues : 0;
      this.steps.set(pc, pc + 1 + extra);
      if (TESTS.includes(op) || JUMPS.includes(op)) {
        // A loop ends after the last word of its jump.
        const to = this.target(pc + extra);
        jumps.push([to > pc ? pc : pc + extra, to]);
      }
      if (op === Op.LoadBool && c !== 0) jumps.push([pc, pc + 2]);

      if (op !== Op.Closure) continue;
      for (const word of this.code.slice(pc + 1, pc + 1 + extra)) if (word.op === Op.Move) this.captured.add(word.b);
    }
    for (const [, to] of jumps) this.targets.add(to);
    this.layout = layOut(jumps, this.code.length);
  }

  write(): string {
    const { parameters, frameSize, upvalues, isVararg } = this.func;
    const names = Array.from({ length: frameSize }, (_, index) => `r${index}`);
    const declared = names.slice(0, parameters).concat(isVararg ? "...rest" : []);
    return [
      '"use strict";',
      ...Array.from({ length: upvalues }, (_, index) => `const u${index} = U[${index}];`),
      `return function${this.resumable ? "*" : ""} (${declared}) {`,
      `let ${["t", "open", "held", ...names.slice(parameters)]};`,
      "const depth = m.enter();",
      isVararg ? `r${parameters} = m.varargs(rest);` : "",
      ...[...this.captured].map((index) => `r${index} = { value: r${index} }; ${this.hold(index)}`),
      ...this.body(),
      "};",
    ].join("\n");
  }

  private body(): string[] {
    const lines: string[] = [];
    let block = { line: 0, count: 0, cost: 0 };
    let ended = true;
    for (const pc of this.steps.keys()) {
      const { op, c } = this.code[pc];
      lines.push(this.layout.before(pc));
      if (this.targets.has(pc)) this.numbers.clear();
      if (ended || this.targets.has(pc)) block = { line: lines.push("") - 1, count: 0, cost: 0 };
      block.cost += costOf(this.code[pc], this.func);
      lines[block.line] = `T[0] += ${++block.count}; T[1] += ${block.cost};`;
      lines.push(this.instruction(pc));
      ended = TESTS.includes(op) || JUMPS.includes(op) || CALLS.includes(op) || (op === Op.LoadBool && c !== 0);
    }
    return [...lines, this.layout.before(this.code.length)];
  }

  private target(pc: number): number {
    return pc + 1 + this.code[pc].bx - JUMP_BIAS;
  }

  private constant(index: number): string {
    const value = this.func.constants[index];
    return typeof value === "string" ? `K[${index}]` : `(${value})`;
  }

  /** A register or a constant. */
  private read(operand: number): string {
    if (operand >= REGISTERS) return this.constant(operand - REGISTERS);
    return this.captured.has(operand) ? `r${operand}.value` : `r${operand}`;
  }

  private range(first: number, count: number): string[] {
    return Array.from({ length: count }, (_, index) => this.read(first + index));
  }

  private set(register: number, value: string, isNumber: boolean = false): string {
    this.owners.delete(register);
    if (isNumber && !this.captured.has(register)) this.numbers.add(register);
    else this.numbers.delete(register);
    return `${this.read(register)} = ${value};`;
  }

  private hold(register: number): string {
    return `if (typeof r${register} !== "number") held = m.hold(depth, ${register}, r${register});`;
  }

  private make(register: number, value: string): string {
    const text = this.set(register, value) + this.hold(register);
    this.owners.add(register);
    return text;
  }

  private isNumber(operand: number): boolean {
    return this.numbers.has(operand) || typeof this.func.constants[operand - REGISTERS] === "number";
  }

  private isPositiveConstant(operand: number): boolean {
    return this.isNumber(operand) && Number(this.func.constants[operand - REGISTERS]) > 0;
  }

  private ifNumbers(operands: number[], fast: string, slow: string): string {
    const checks = operands.filter((x) => !this.isNumber(x)).map((x) => `typeof ${this.read(x)} === "number"`);
    return checks.length === 0 ? fast : `${checks.join(" && ")} ? ${fast} : ${slow}`;
  }

  private inArray(table: number, key: number): string {
    const [t, k] = [this.read(table), this.read(key)];
    const isNumber = this.isNumber(key) ? "" : `typeof ${k} === "number" &&`;
    const isPositive = this.isPositiveConstant(key) ? "" : `${isNumber} ${k} > 0 &&`;
    return `(t = ${t}?.array) !== undefined && ${isPositive} ${k} <= t.length`;
  }

  /** The registers from `first`, or if `count` is -1, those up to the last call's results and the results too. */
  private values(pc: number, first: number, count: number): string[] {
    return count >= 0 ? this.range(first, count) : [...this.range(first, this.code[pc - 1].a - first), "...open"];
  }

  private call(callee: string, values: string[]): string {
    if (this.resumable) return `(yield* m.callResumably(${callee}, [${values}]))`;
    return `(typeof ${callee} === "function" ? ${callee} : m.callable(${callee}))(${values})`;
  }

  private results(first: number, count: number, call: string): string {
    for (const register of this.numbers) if (register >= first) this.numbers.delete(register);
    if (count === 1) return `t = ${call};` + this.make(first, "Array.isArray(t) ? t[0] : t");
    const sets = Array.from({ length: count }, (_, index) => this.make(first + index, `open[${index}]`));
    return count === 0 ? `${call};` : `t = ${call}; open = Array.isArray(t) ? t : [t]; ${sets.join("")}`;
  }

  private instruction(pc: number): string {
    const { op, a, b, c, bx } = this.code[pc];
    const [A, B, C] = [a, b, c].map((operand) => this.read(operand));
    const jump = (): string => this.layout.jump(pc, this.target(TESTS.includes(op) ? pc + 1 : pc));
    const jumpIf = (test: string): string => `if (${a === 0 ? "!" : ""}(${test})) ${jump()}`;
    const arithmetic = (formula: (x: string, y: string) => string): string =>
      this.set(a, this.ifNumbers([b, c], formula(B, C), formula(`m.number(${B})`, `m.number(${C})`)), true);
    const isBrief = this.code.length > LONGEST_OPTIMISED;
    const leave = "m.depth = depth - 1; if (held !== undefined) m.frames[depth] = undefined;";
    switch (op) {
      case Op.Move:
        return this.owners.has(b) && a < b ? this.make(a, B) : this.set(a, B, this.isNumber(b));
      case Op.LoadK:
        return this.set(a, this.constant(bx), typeof this.func.constants[bx] === "number");
      case Op.LoadBool:
        return this.set(a, String(b !== 0)) + (c === 0 ? "" : this.layout.jump(pc, pc + 2));
      case Op.LoadNil:
        return this.range(a, b - a + 1).map((_, index) => this.set(a + index, "undefined")).join("");
      case Op.GetUpval:
        return this.set(a, `u${b}.value`);
      case Op.SetUpval:
        return `u${b}.value = ${A};`;
      case Op.GetGlobal:
        return this.set(a, `G[${bx}].value`);
      case Op.SetGlobal:
        return `G[${bx}].value = ${A};`;
      case Op.GetTable:
        if (isBrief) return this.set(a, `m.index(${B}, ${C})`);
        return this.set(a, `${this.inArray(b, c)} && (t = t[${C} - 1]) !== undefined ? t : m.index(${B}, ${C})`);
      case Op.SetTable:
        if (isBrief) return `m.store(${A}, ${B}, ${C});`;
        return `if (${this.inArray(a, b)} && ${A}.metatable === undefined) t[${B} - 1] = ${C};` +
          `else m.store(${A}, ${B}, ${C});`;
      case Op.NewTable:
        return this.make(a, `new Table(m.heap, ${slotsOf(b)}, ${c === 0 ? 0 : 2 ** c})`);
      case Op.Self:
        return `t = ${B};` + this.set(a, `m.index(t, ${C})`) + this.set(a + 1, "t");
      case Op.Add:
        return arithmetic((x, y) => `${x} + ${y} | 0`);
      case Op.Sub:
        return arithmetic((x, y) => `${x} - ${y} | 0`);
      case Op.Mul:
        return arithmetic((x, y) => `Math.imul(${x}, ${y})`);
      case Op.Div: {
        const isSafe = this.isPositiveConstant(c);
        return arithmetic((x, y) => isSafe ? `${x} / ${y} | 0` : `m.divide(${x}, ${y})`);
      }
      case Op.Pow:
        return this.set(a, `m.power(${B}, ${C})`);
      case Op.Unm:
        return this.set(a, `-m.number(${B}) | 0`, true);
      case Op.Not:
        return this.set(a, `${B} === undefined || ${B} === false`);
      case Op.Concat:
        return `t = m.join([${this.range(b, c - b + 1)}]);` +
          this.range(b, c - b + 1).map((_, index) => this.set(b + index, "t")).join("") + this.make(a, "t");
      case Op.Jmp:
        return jump();
      case Op.Eq:
        return jumpIf(`${B} === ${C}`);
      case Op.Lt:
        return jumpIf(this.ifNumbers([b, c], `${B} < ${C}`, `m.less(${B}, ${C})`));
      case Op.Le:
        return jumpIf(this.ifNumbers([b, c], `${B} <= ${C}`, `!m.less(${C}, ${B})`));
      case Op.Test:
        return `if (${c === 0 ? "" : "!"}(${B} === undefined || ${B} === false)) { ${this.set(a, B)} ${jump()} }`;
      case Op.Call:
        return this.results(a, c - 1, this.call(A, this.values(pc, a + 1, b - 1)));
      case Op.TailCall: {
        const values = this.values(pc, a + 1, b - 1);
        return `${leave} return ${this.resumable ? this.call(A, values) : `m.tailCall(${A}, [${values}])`};`;
      }
      case Op.Return:
        return `${leave} return ${b === 2 ? A : b === 1 ? "m.nothing" : `[${this.values(pc, a, b - 1)}]`};`;
      case Op.ForLoop: {
        const [index, limit, step] = this.range(a, 3);
        const goesOn = `${step} > 0 ? t <= ${limit} : t >= ${limit}`;
        const sum = this.ifNumbers([a, a + 1, a + 2], `${index} + ${step} | 0`, "m.badLoop()");
        return `t = ${sum}; if (${goesOn}) { ${this.set(a, "t")} ${jump()} }`;
      }
      case Op.TForLoop:
        return this.results(a + 2, c + 1, this.call(A, this.range(a + 1, 2))) +
          `if (${this.read(a + 2)} !== undefined) ${jump()}`;
      case Op.TForPrep:
        return `if (${A} instanceof Table) { ${this.set(a + 1, A)} ${
          this.set(a, 'm.global("next").value')
        } } ${jump()}`;
      case Op.SetList:
      case Op.SetListO: {
        const items = this.values(pc, a + 1, op === Op.SetList ? bx % BATCH + 1 : -1);
        return `m.setList(${A}, ${bx - bx % BATCH}, [${items}]);`;
      }
      case Op.Close:
        return [...this.captured].filter((x) => x >= a).map((x) => `r${x} = { value: r${x}.value };`).join("");
      case Op.Closure: {
        const boxes = this.code.slice(pc + 1, this.steps.get(pc)).map(({ op, b }) => (op === Op.Move ? "r" : "u") + b);
        return this.make(a, `m.closure(P[${bx}], [${boxes}])`);
      }
    }
  }
}
