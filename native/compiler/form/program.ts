// The intermediate form: typed expression trees in structured statements, and a graph of initial data.
// It says what a program means, and nothing of how a back end should store or check it.
import type { Operator } from "./operators.ts";
import type { ArrayType, Field, FunctionType, ListType, RecordType, Type } from "./types.ts";

export interface Position {
  /** From the entry module's folder, with forward slashes. */
  readonly file: string;
  readonly line: number;
}

export interface Variable {
  /** Not unique: a variable is told from another by its identity. */
  readonly name: string;
  readonly type: Type;
}

export interface Global extends Variable {
  readonly initial: Value;
}

export interface Func {
  readonly kind: "function";
  readonly name: string;
  readonly type: FunctionType;
  readonly parameters: readonly Variable[];
  /** Null for one that the host supplies. One with a result never runs off its end. */
  body: Statement[] | null;
  readonly at: Position;
  /** The name under which a host may supply its own. */
  readonly replaceableAs?: string;
  /** For one that the host supplies, the name of its `external` object. */
  readonly library?: string;
}

/** An object that was made while the modules loaded. */
export type Datum = ArrayDatum | ListDatum | RecordDatum;

export interface ArrayDatum {
  readonly kind: "array";
  readonly name: string;
  /** An array type or `Bytes`. */
  readonly type: Type;
  readonly items: readonly number[];
}

export interface ListDatum {
  readonly kind: "list";
  readonly name: string;
  readonly type: ListType;
  readonly items: Value[];
}

export interface RecordDatum {
  readonly kind: "record";
  readonly name: string;
  readonly type: RecordType;
  readonly values: Map<Field, Value>;
}

export type Value = number | boolean | string | null | Func | Datum;

/**
 * Operands are evaluated from left to right, each once, unless a kind says otherwise.
 * A local that is neither a parameter nor declared by `let` is a temporary, assigned before each use.
 */
export type Expression =
  & { readonly type: Type; readonly operands: readonly Expression[] }
  & (
    | { readonly kind: "constant"; readonly value: Value }
    | { readonly kind: "local"; readonly variable: Variable }
    | { readonly kind: "global"; readonly variable: Global }
    /** (record) */
    | { readonly kind: "field"; readonly field: Field; readonly at: Position }
    /** (array, list, string or bytes; index) */
    | { readonly kind: "element"; readonly at: Position }
    | { readonly kind: "operation"; readonly operator: Operator; readonly at: Position }
    /** (function, ...arguments) */
    | { readonly kind: "call"; readonly at: Position }
    /** (condition, whenTrue, whenFalse): only one of the last two is evaluated. `&&` and `||` are choices too. */
    | { readonly kind: "choice" }
    /** (variable, field or element; value): the place's own operands come first. It has no value. */
    | { readonly kind: "assign" }
    /** Its value is that of its last operand. */
    | { readonly kind: "sequence" }
  );

export type ExpressionOf<Kind extends Expression["kind"]> = Extract<Expression, { kind: Kind }>;

/** Ties a jump to its loop or switch, which need not be the innermost. */
export type Label = symbol;

export interface Case {
  /** Null stands for `default`. */
  readonly values: readonly (number | null)[];
  /** It falls through unless it jumps. */
  readonly body: readonly Statement[];
}

export interface Loop {
  readonly kind: "loop";
  readonly label: Label;
  /** Runs once, and declares what only the loop can see. */
  readonly start: readonly Statement[];
  readonly testsFirst: boolean;
  readonly condition: Expression;
  readonly body: readonly Statement[];
  readonly step: Expression | null;
}

export type Statement =
  | { readonly kind: "let"; readonly variable: Variable; readonly value: Expression }
  | { readonly kind: "evaluate"; readonly value: Expression }
  | { readonly kind: "return"; readonly value: Expression | null }
  | {
    readonly kind: "if";
    readonly condition: Expression;
    readonly whenTrue: readonly Statement[];
    readonly whenFalse: readonly Statement[];
  }
  | Loop
  | { readonly kind: "switch"; readonly label: Label; readonly value: Expression; readonly cases: readonly Case[] }
  | { readonly kind: "break" | "continue"; readonly label: Label };

/** What a host sees. All the rest of a program is whatever its entries reach. */
export interface Program {
  readonly entries: ReadonlyMap<string, Func>;
  readonly imports: readonly Func[];
  readonly enums: ReadonlyMap<string, ReadonlyMap<string, number>>;
  readonly constants: ReadonlyMap<string, number>;
  /** Array types that the target chose, such as `Pixels`. */
  readonly chosenArrays: ReadonlyMap<string, ArrayType>;
}
