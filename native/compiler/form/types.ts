// The types of the intermediate form. There is one object for each, so `===` compares them. Any reference may be null.

export type Element = "int8" | "uint8" | "int16" | "uint16" | "int32";

export type Type = PlainType | ArrayType | ListType | RecordType | FunctionType;

/** `never` is the type of a call that does not return, and `null` of a null that nothing has given a type. */
export interface PlainType {
  readonly kind: "int" | "bool" | "string" | "bytes" | "void" | "never" | "null";
}

export interface ArrayType {
  readonly kind: "array";
  readonly element: Element;
  /** The name of its constructor in JavaScript. */
  readonly name: string;
  /** Set if it is the target's choice, such as `Pixels`, and was asked to be a type of its own. */
  readonly isChosen?: boolean;
}

export interface ListType {
  readonly kind: "list";
  readonly item: Type;
}

/** A class or an interface. It has only the fields that reachable code mentions. */
export interface RecordType {
  readonly kind: "record";
  readonly name: string;
  fields: Field[];
}

export interface Field {
  readonly name: string;
  readonly type: Type;
  readonly owner: RecordType;
}

export interface FunctionType {
  readonly kind: "function";
  readonly parameters: readonly Type[];
  readonly result: Type;
}

export const INT: Type = { kind: "int" };
export const BOOL: Type = { kind: "bool" };
export const STRING: Type = { kind: "string" };
export const BYTES: Type = { kind: "bytes" };
export const VOID: Type = { kind: "void" };
export const NEVER: Type = { kind: "never" };
export const NULL: Type = { kind: "null" };

export const ARRAY_TYPES: readonly ArrayType[] = [
  { kind: "array", element: "int8", name: "Int8Array" },
  { kind: "array", element: "uint8", name: "Uint8Array" },
  { kind: "array", element: "int16", name: "Int16Array" },
  { kind: "array", element: "uint16", name: "Uint16Array" },
  { kind: "array", element: "int32", name: "Int32Array" },
];

export function arrayNamed(name: string | undefined): ArrayType | undefined {
  return ARRAY_TYPES.find((type) => type.name === name);
}

export const UINT8_ARRAY: ArrayType = arrayNamed("Uint8Array")!;

const listTypes: WeakMap<Type, ListType> = new WeakMap();

export function listOf(item: Type): ListType {
  return listTypes.getOrInsert(item, { kind: "list", item });
}

/** A tree with a level for the result and one for each parameter. */
interface Signatures {
  type?: FunctionType;
  readonly next: WeakMap<Type, Signatures>;
}
const signatures: Signatures = { next: new WeakMap() };

export function functionOf(parameters: readonly Type[], result: Type): FunctionType {
  let node = signatures;
  for (const type of [result, ...parameters]) node = node.next.getOrInsert(type, { next: new WeakMap() });
  return node.type ??= { kind: "function", parameters, result };
}

/** Whether values of the type may live on the collected heap. */
export function isCollected(type: Type): boolean {
  return ["string", "bytes", "array", "list", "record"].includes(type.kind);
}

export function isNullable(type: Type): boolean {
  return isCollected(type) || type.kind === "function" || type === NULL;
}

export function hasValue(type: Type): boolean {
  return type !== VOID && type !== NEVER;
}

/** The type as the source would spell it. */
export function describeType(type: Type): string {
  switch (type.kind) {
    case "int":
      return "number";
    case "bool":
      return "boolean";
    case "bytes":
      return "Bytes";
    case "array":
    case "record":
      return type.name;
    case "list":
      return `${describeType(type.item)}[]`;
    case "function":
      return `((${type.parameters.map(describeType).join(", ")}) => ${describeType(type.result)})`;
    default:
      return type.kind;
  }
}

/** The same, with its article. */
export function aType(type: Type): string {
  const name = describeType(type);
  return `${/^[aeio]/i.test(name) ? "an" : "a"} ${name}`;
}
