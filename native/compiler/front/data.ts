// From the values that loading left to the program's initial data, typed by their declarations.
import type ts from "typescript";
import type { Datum, ListDatum, RecordDatum, Value } from "../form/program.ts";
import { aType, BYTES, type Field, isNullable, type RecordType, type Type } from "../form/types.ts";
import type { Linker } from "./linker.ts";
import { refuse } from "./refusal.ts";

/** Where a value was found: the variable that leads to it, and the way from there. */
export interface Origin {
  readonly declaration: ts.Node;
  readonly name: string;
  readonly path: string;
}

interface Instance {
  readonly datum: RecordDatum;
  readonly object: Record<string, unknown>;
  readonly origin: Origin;
}

export function latin1(text: string, node: ts.Node): string {
  const [wide] = text.match(/[^\0-\xff]/u) ?? [];
  if (wide !== undefined) refuse(node, `the character "${wide}" is not in Latin-1`, "Use another.");
  return text;
}

export class Data {
  private readonly data: Map<unknown, Datum> = new Map();
  /** Kept apart, because `asBytes` gives one array a second type. */
  private readonly packed: Map<unknown, Datum> = new Map();
  private readonly buffers: Set<ArrayBufferLike> = new Set();
  private readonly instances: Map<RecordType, Instance[]> = new Map();

  constructor(private readonly linker: Linker) {}

  convert(value: unknown, type: Type, origin: Origin): Value {
    if (value === null && isNullable(type)) return null;
    if (type.kind === "int" && typeof value === "number") {
      if ((value | 0) === value) return value | 0;
      this.reject(origin, `holds ${value}, which is not a 32-bit integer`, "Round it, or wrap it with `| 0`.");
    }
    if (type.kind === "bool" && typeof value === "boolean") return value;
    if (type.kind === "string" && typeof value === "string") return latin1(value, origin.declaration);
    if (type.kind === "function" && typeof value === "function") {
      const func = this.linker.functionHolding(value) ??
        this.reject(origin, "holds a closure", "Use a function that is declared at the top level.");
      return this.linker.adapt(func, type, origin.declaration);
    }
    const datum = (type === BYTES ? this.packed : this.data).getOrInsertComputed(
      value,
      () => this.newDatum(value, type, origin),
    );
    if (datum.type === type) return datum;
    const cause = `is ${aType(type)} here and ${aType(datum.type)} elsewhere`;
    this.reject(origin, cause, "Declare it with one type throughout.");
  }

  /** Fills in a field that code has just been found to use. */
  addField(field: Field): void {
    for (const instance of this.instances.get(field.owner) ?? []) this.fill(instance, field);
  }

  private newDatum(value: unknown, type: Type, origin: Origin): Datum {
    const { name } = origin;
    const arrayName = type === BYTES ? "Uint8Array" : type.kind === "array" ? type.name : undefined;
    if (ArrayBuffer.isView(value) && value.constructor.name === arrayName) {
      if (type !== BYTES && this.buffers.has(value.buffer)) {
        this.reject(origin, "is a view of another array's memory", "Copy it with `slice`.");
      }
      if (type !== BYTES) this.buffers.add(value.buffer);
      return { kind: "array", name, type, items: Array.from(value as Int32Array) };
    }
    if (type.kind === "list" && Array.isArray(value)) {
      const list: ListDatum = { kind: "list", name, type, items: [] };
      this.linker.later(() => {
        for (const [index, item] of value.entries()) {
          list.items.push(this.convert(item, type.item, { ...origin, path: `${origin.path}[${index}]` }));
        }
      });
      return list;
    }
    if (type.kind === "record" && typeof value === "object" && value !== null && this.belongs(value, type)) {
      const datum: RecordDatum = { kind: "record", name, type, values: new Map() };
      const instance = { datum, object: value as Record<string, unknown>, origin };
      this.instances.getOrInsert(type, []).push(instance);
      for (const field of type.fields) this.fill(instance, field);
      return datum;
    }
    const found = value instanceof Object ? `a ${value.constructor.name}` : String(value);
    const fix = "Give it a value of its type. If modules import each other, it may have been read too early.";
    this.reject(origin, `holds ${found} where ${aType(type)} is declared`, fix);
  }

  private belongs(object: object, type: RecordType): boolean {
    const declaration = this.linker.types.classOf(type);
    return object.constructor === (declaration ? this.linker.modules.values.get(declaration) : Object);
  }

  private fill({ datum, object, origin }: Instance, field: Field): void {
    const inner = { ...origin, name: `${origin.name}.${field.name}`, path: `${origin.path}.${field.name}` };
    this.linker.later(() => datum.values.set(field, this.convert(object[field.name], field.type, inner)));
  }

  private reject({ declaration, path }: Origin, cause: string, fix: string): never {
    refuse(declaration, `\`${path}\` ${cause}`, fix);
  }
}
