// Visiting and rewriting the intermediate form.
import { branch, choice, operation, reachable } from "./build.ts";
import type { Expression, Statement } from "./program.ts";

function partsOf(statement: Statement): [expressions: (Expression | null)[], blocks: (readonly Statement[])[]] {
  switch (statement.kind) {
    case "if":
      return [[statement.condition], [statement.whenTrue, statement.whenFalse]];
    case "loop":
      return [[statement.condition, statement.step], [statement.start, statement.body]];
    case "switch":
      return [[statement.value], statement.cases.map(({ body }) => body)];
    case "break":
    case "continue":
      return [[], []];
    default:
      return [[statement.value], []];
  }
}

/** Visits each expression before its operands. `user` is the expression that it is an operand of. */
export function eachExpression(
  statements: readonly Statement[],
  visit: (expression: Expression, user: Expression | null) => void,
): void {
  function descend(expression: Expression, user: Expression | null): void {
    visit(expression, user);
    for (const operand of expression.operands) descend(operand, expression);
  }
  for (const statement of statements) {
    const [expressions, blocks] = partsOf(statement);
    for (const expression of expressions) if (expression !== null) descend(expression, null);
    for (const block of blocks) eachExpression(block, visit);
  }
}

export function eachDeclaration(
  statements: readonly Statement[],
  visit: (declaration: Extract<Statement, { kind: "let" }>) => void,
): void {
  for (const statement of statements) {
    if (statement.kind === "let") visit(statement);
    for (const block of partsOf(statement)[1]) eachDeclaration(block, visit);
  }
}

export interface Rewriter {
  /** Sees each expression after its operands have been rewritten and it has been folded again. */
  expression(expression: Expression): Expression;
  /** Whether a declaration, whose value has been rewritten, is still needed. */
  keeps?(declaration: Extract<Statement, { kind: "let" }>): boolean;
}

function rewriteExpression(expression: Expression, rewriter: Rewriter): Expression {
  if (expression.operands.length === 0) return rewriter.expression(expression);
  const operands = expression.operands.map((operand) => rewriteExpression(operand, rewriter));
  switch (expression.kind) {
    case "operation":
      return rewriter.expression(operation(expression.operator, expression.type, operands, expression.at));
    case "choice":
      return rewriter.expression(choice(operands[0], operands[1], operands[2]));
    default:
      return rewriter.expression({ ...expression, operands });
  }
}

/** Rewrites every expression, and drops the branches that this settles. */
export function rewrite(statements: readonly Statement[], rewriter: Rewriter): Statement[] {
  const expression = (old: Expression): Expression => rewriteExpression(old, rewriter);
  const block = (old: readonly Statement[]): Statement[] => rewrite(old, rewriter);
  return reachable(statements, (old): Statement[] => {
    switch (old.kind) {
      case "let": {
        const declaration = { ...old, value: expression(old.value) };
        return rewriter.keeps?.(declaration) === false ? [] : [declaration];
      }
      case "evaluate":
        return [{ ...old, value: expression(old.value) }];
      case "return":
        return [{ ...old, value: old.value && expression(old.value) }];
      case "if":
        return branch(expression(old.condition), () => block(old.whenTrue), () => block(old.whenFalse));
      case "loop":
        return [{
          ...old,
          start: block(old.start),
          condition: expression(old.condition),
          body: block(old.body),
          step: old.step && expression(old.step),
        }];
      case "switch":
        return [{
          ...old,
          value: expression(old.value),
          cases: old.cases.map(({ values, body }) => ({ values, body: block(body) })),
        }];
      default:
        return [old];
    }
  });
}
