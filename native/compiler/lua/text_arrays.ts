// The target's own arrays, its pixels, hold strings of one character, so that `table.concat` can join them.
// An item that is only copied from one such array to another never becomes a number.
import type { Expression, Func, Variable } from "../form/program.ts";
import type { Type } from "../form/types.ts";
import { eachDeclaration, eachExpression } from "../form/walk.ts";

export function holdsText(type: Type): boolean {
  return type.kind === "array" && type.isChosen === true && type.element === "uint8";
}

export function isTextItem({ kind, operands }: Expression): boolean {
  return kind === "element" && holdsText(operands[0].type);
}

/** The variables that take all their values from such arrays, and give them to nothing else. */
export function carriersOf({ body }: Func): Set<Variable> {
  const carriers = new Set<Variable>();
  eachDeclaration(body!, ({ variable, value }) => isTextItem(value) && carriers.add(variable));
  eachExpression(body!, (expression, user) => {
    if (expression.kind !== "local") return;
    const other = user?.kind === "assign" ? user.operands.find((side) => side !== expression) : undefined;
    if (other === undefined || !isTextItem(other)) carriers.delete(expression.variable);
  });
  return carriers;
}
