// What is known while one function's body is read.
import type ts from "typescript";
import { assign, constant, local } from "../form/build.ts";
import type { Expression, Func, Label, Position } from "../form/program.ts";
import type { Type } from "../form/types.ts";
import type { Linker } from "./linker.ts";

/** Stands for whatever was refused. Nothing that holds it reaches a back end. */
export const REFUSED: Expression = constant({ kind: "void" }, null);

export interface JumpTarget {
  readonly label: Label;
  readonly isLoop: boolean;
  readonly name: string | undefined;
}

export class Scope {
  /** By declaration: a variable, or the constant that it stands for. */
  readonly locals: Map<ts.Node, Expression> = new Map();
  /** Innermost last. */
  readonly targets: JumpTarget[] = [];
  self: Expression | undefined;
  isConstructor: boolean = false;

  constructor(readonly linker: Linker, readonly func: Func, parameters: readonly ts.ParameterDeclaration[]) {
    const variables = func.parameters.map(local);
    if (variables.length > parameters.length) this.self = variables.shift();
    parameters.forEach((parameter, index) => this.locals.set(parameter, variables[index]));
  }

  at(node: ts.Node): Position {
    return this.linker.position(node);
  }

  temporary(type: Type): Expression {
    return local({ name: "t", type });
  }

  /** Adds a step that evaluates the expression, and gives something that can be read again and again instead. */
  hold(expression: Expression, steps: Expression[]): Expression {
    if (expression.kind === "constant" || expression === this.self) return expression;
    const held = this.temporary(expression.type);
    steps.push(assign(held, expression));
    return held;
  }
}
