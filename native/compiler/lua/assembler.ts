// Collects one function's instructions, tidies its jumps and encodes it.
import type { Datum, Func, Global } from "../form/program.ts";
import {
  type Constant,
  encode,
  JUMP_BIAS,
  LARGEST_BX,
  NEAR_CONSTANTS,
  Op,
  type Prototype,
  REGISTERS,
} from "./chunk.ts";
import { CompileError } from "../errors.ts";

/** Something that lives outside any function. */
export type Shared = Global | Datum | Func;
/** A register of the main function, which others reach as an upvalue, or else the name of a global. */
export type Home = number | string;

export interface Line {
  op: Op;
  a: number;
  b: number;
  c: number;
  /** For a jump. A test and its jump are one line. */
  to?: Line;
  /** For LOADK and GETGLOBAL, whose constants need not be among the near ones. */
  constant?: Constant;
  /** For GETUPVAL and SETUPVAL, which become accesses of a global if that is where it ends up. */
  shared?: Shared;
  /** A label takes no room. */
  isLabel?: boolean;
}

const TESTS = [Op.Eq, Op.Lt, Op.Le, Op.Test];

export class Assembly {
  lines: Line[] = [];
  frameSize: number = 2;
  private readonly constants: Map<Constant, number> = new Map();

  constructor(readonly name: string, readonly parameters: number) {}

  /** A constant as an operand, if there is still room for it. */
  near(value: Constant): number | undefined {
    if (!this.constants.has(value) && this.constants.size >= NEAR_CONSTANTS) return undefined;
    return REGISTERS + this.constants.getOrInsert(value, this.constants.size);
  }

  /** The registers of the main function that this one captures, in order. */
  captures(homeOf: (shared: Shared) => Home): number[] {
    const homes = this.lines.flatMap(({ shared }) => shared === undefined ? [] : homeOf(shared));
    return [...new Set(homes.filter((home) => typeof home === "number"))];
  }

  finish(homeOf: (shared: Shared) => Home, children: readonly Prototype[] = []): Prototype {
    this.lines.push({ op: Op.Return, a: 0, b: 1, c: 0 });
    while (this.tidy());
    // The loader wants an instruction after a test's jump, and a RETURN last.
    if (this.lines.at(-1)!.op !== Op.Return) this.lines.push({ op: Op.Return, a: 0, b: 1, c: 0 });
    const captures = this.captures(homeOf);
    const addresses = new Map<Line, number>();
    let length = 0;
    for (const line of this.lines) {
      addresses.set(line, length);
      length += line.isLabel ? 0 : TESTS.includes(line.op) ? 2 : 1;
    }

    const code: number[] = [];
    const far = (value: Constant): number => this.constants.getOrInsert(value, this.constants.size);
    for (const line of this.lines.filter(({ isLabel }) => !isLabel)) {
      const { op, a, b, c, to, shared } = line;
      const home = shared && homeOf(shared);
      if (typeof home === "number") code.push(encode(op, a, captures.indexOf(home), 0));
      else if (home !== undefined) code.push(encode(op === Op.GetUpval ? Op.GetGlobal : Op.SetGlobal, a, 0, far(home)));
      else if ("constant" in line) code.push(encode(op, a, 0, far(line.constant)));
      else if (to === undefined || TESTS.includes(op)) code.push(encode(op, a, b, c));
      if (to === undefined) continue;
      const distance = addresses.get(to)! - code.length - 1;
      if (Math.abs(distance) > JUMP_BIAS) this.refuse("a jump is too long");
      code.push(encode(op === Op.ForLoop ? op : Op.Jmp, op === Op.ForLoop ? a : 0, 0, distance + JUMP_BIAS));
    }
    if (this.frameSize > REGISTERS) this.refuse(`it needs ${this.frameSize} registers, of ${REGISTERS}`);
    if (this.constants.size > LARGEST_BX) this.refuse(`it has ${this.constants.size} constants, of ${LARGEST_BX}`);
    const { name, parameters, frameSize } = this;
    const constants = [...this.constants.keys()];
    const upvalues = captures.length;
    return {
      source: `=${name}`,
      upvalues,
      parameters,
      isVararg: false,
      frameSize,
      lines: [],
      constants,
      children,
      code,
    };
  }

  private refuse(cause: string): never {
    throw new CompileError([{ file: this.name, cause: `it is too large for Lua: ${cause}`, fix: "Split it up." }]);
  }

  /** One round of shortening jumps and dropping what cannot run. Tells whether anything changed. */
  private tidy(): boolean {
    const { lines } = this;
    /** The first instruction at or after each line. */
    const landing = new Map<Line, Line | undefined>();
    lines.reduceRight((next: Line | undefined, line) => {
      landing.set(line, line.isLabel ? next : line);
      return landing.get(line);
    }, undefined);
    for (const line of lines) {
      for (let hops = 0; line.to && landing.get(line.to)?.op === Op.Jmp && hops < 8; hops++) {
        line.to = landing.get(line.to)!.to;
      }
      const target = line.op === Op.Jmp && line.to ? landing.get(line.to) : undefined;
      if (target?.op === Op.Return) Object.assign(line, target, { to: undefined });
    }

    const used = new Set(lines.map(({ to }) => to));
    const kept: Line[] = [];
    let isReached = true;
    for (let index = 0; index < lines.length; index++) {
      const line = lines[index];
      if (line.isLabel ? !used.has(line) : !isReached) continue;
      const leadsTo = (offset: number): boolean => landing.get(line.to!) === landing.get(lines[index + offset]);
      if (line.to && line.op !== Op.ForLoop && leadsTo(1)) continue;
      if (TESTS.includes(line.op) && lines[index + 1].op === Op.Jmp && !lines[index + 1].isLabel && leadsTo(2)) {
        line[line.op === Op.Test ? "c" : "a"] ^= 1;
        line.to = lines[++index].to;
      }
      kept.push(line);
      isReached = line.isLabel || (line.op !== Op.Jmp && line.op !== Op.Return);
    }
    this.lines = kept;
    return kept.length < lines.length;
  }
}
