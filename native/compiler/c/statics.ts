// Everything with a fixed address: functions, globals and initial data. What can change is set up by engine_open, so
// that opening again starts afresh; what cannot is const, and the C compiler may fold it.
import type { ArrayDatum, Datum, Func, Global, ListDatum, RecordDatum, Value } from "../form/program.ts";
import type { Survey } from "../form/survey.ts";
import { isCollected, type RecordType } from "../form/types.ts";
import {
  Binding,
  type Code,
  declaration,
  indent,
  integerLiteral,
  type Names,
  primary,
  stringLiteral,
  wrapped,
} from "./syntax.ts";
import { elementType, type Types } from "./types.ts";

/** A run of a record type's instances. */
export interface Rows {
  readonly array: string;
  readonly first: number;
}

export class Statics {
  private readonly names: Map<object, string> = new Map();
  private readonly strings: Map<string, string> = new Map();
  /** A type's instances share one array. This is the index of each. */
  private readonly rows: Map<RecordDatum, number> = new Map();
  private readonly instances: Map<RecordType, RecordDatum[]> = new Map();
  private readonly runs: Map<Datum, Rows> = new Map();
  private readonly resets: string[] = [];
  private readonly marks: string[] = [];

  constructor(private readonly survey: Survey, private readonly types: Types, private readonly scope: Names) {
    for (const named of [...survey.functions, ...survey.globals]) this.names.set(named, scope.claim(named.name));
    for (const [type, [first, ...others]] of survey.instances) {
      this.names.set(type, scope.claim(others.length > 0 ? `${type.name}_instances` : first.name));
    }
    for (const datum of survey.data) if (datum.kind !== "record") this.names.set(datum, scope.claim(datum.name));
    this.arrangeInstances();
  }

  name(named: Func | Global): string {
    return this.names.get(named) ?? `host_${named.name}`;
  }

  value(value: Value): Code {
    if (value === null) return primary("NULL");
    if (typeof value === "number") return integerLiteral(value);
    if (typeof value === "boolean") return primary(String(value));
    if (typeof value === "string") return primary(`${this.string(value)}.items`);
    if (value.kind === "function") return primary(this.name(value));
    if (value.kind === "array") return primary(`${this.names.get(value)}.items`);
    if (value.kind === "record") return { text: `&${this.record(value)}`, binding: Binding.Prefix };
    const cast = this.survey.isResized(value) ? "" : `(${this.types.of(value.type)})`;
    return { text: `${cast}&${this.names.get(value)}`, binding: Binding.Prefix };
  }

  record(datum: RecordDatum): string {
    return `${this.names.get(datum.type)}[${this.rows.get(datum)}]`;
  }

  /** The items of a list, where they never move. */
  items(list: ListDatum): string | undefined {
    return this.survey.isResized(list) ? undefined : this.storage(list);
  }

  /** Where a table's records lie side by side, so that indexing it needs no pointer to be loaded. */
  run(list: ListDatum): Rows | undefined {
    return this.runs.get(list);
  }

  /** Call it after the functions have been written: it defines the strings that they use. */
  definitions(): string[] {
    const data = [...this.survey.data];
    const lists = data.filter((datum) => datum.kind === "list");
    const defined = [
      ...data.flatMap((datum) => datum.kind === "array" ? this.defineArray(datum) : []),
      ...[...this.instances].map(([type, { length }]) => `static ${this.instancesDeclaration(type, length)};`),
      ...lists.map((list) => `static ${this.listDeclaration(list)};`),
      ...lists.flatMap((list) => this.defineList(list)),
      ...[...this.instances].flatMap(([type, instances]) => this.defineInstances(type, instances)),
      ...[...this.survey.globals].map((global) => this.defineGlobal(global)),
    ];
    return [
      ...[...this.strings].map(([text, name]) =>
        `static const DS_ARRAY(char, ${text.length + 1}) ${name} = {${text.length}, ${stringLiteral(text)}};`
      ),
      ...defined,
      "",
      "static void ds_mark_roots(void) {",
      ...indent(this.marks),
      "}",
      "",
      "__attribute__((cold)) void engine_open(void) {",
      ...indent(["engine_close();", ...this.resets]),
      "}",
    ];
  }

  /** The longest tables choose first. */
  private arrangeInstances(): void {
    const place = (datum: RecordDatum): void => {
      if (!this.rows.has(datum)) this.rows.set(datum, this.instances.getOrInsert(datum.type, []).push(datum) - 1);
    };
    const tables = [...this.survey.data].filter((datum) => datum.kind === "list").filter((list) =>
      list.type.item.kind === "record" && list.items.length > 0 && !list.items.includes(null) &&
      !this.survey.isWritten(list)
    );
    for (const list of tables.sort((a, b) => b.items.length - a.items.length)) {
      const items = list.items as RecordDatum[];
      items.forEach(place);
      const first = this.rows.get(items[0])!;
      if (items.some((item, index) => this.rows.get(item) !== first + index)) continue;
      this.runs.set(list, { array: this.names.get(items[0].type)!, first });
    }
    for (const instances of this.survey.instances.values()) instances.forEach(place);
  }

  private string(text: string): string {
    return this.strings.getOrInsertComputed(
      text,
      () => this.scope.claim(["text", ...text.slice(0, 32).match(/[a-z0-9]+/gi) ?? ["other"]].join("_")),
    );
  }

  private storage(list: ListDatum): string {
    return this.names.getOrInsertComputed(list.items, () => this.scope.claim(`${this.names.get(list)}_items`));
  }

  private texts(values: readonly Value[]): string[] {
    return values.map((value) => this.value(value).text);
  }

  /** Has engine_open fill a C array, and gives the constant that it copies from, if it needs one. */
  private reset(target: string, type: string, items: readonly string[]): string[] {
    const given = withoutTrailingZeros(items);
    const initial = given.length > 0 ? this.scope.claim(`${target}_initial`) : undefined;
    this.resets.push(
      `ds_reset(${target}, sizeof ${target}, ${initial ? `${initial}, sizeof ${initial}` : "NULL, 0"});`,
    );
    return initial ? [`static ${declaration(type, `const ${initial}[]`)} = {`, ...wrapped(given), "};"] : [];
  }

  private defineArray(datum: ArrayDatum): string[] {
    const name = this.names.get(datum)!;
    const { length } = datum.items;
    const element = elementType(datum.type);
    const declared = `DS_ARRAY(${element}, ${Math.max(length, 1)}) ${name}`;
    const items = this.texts(datum.items);
    if (!this.survey.isWritten(datum)) {
      return [`static const ${declared} = {${length}, {`, ...wrapped(length > 0 ? items : ["0"]), "}};"];
    }
    this.resets.push(`${name}.length = ${length};`);
    return [`static ${declared};`, ...this.reset(`${name}.items`, element, items)];
  }

  private listDeclaration(list: ListDatum): string {
    return `${this.survey.isResized(list) ? "" : "const "}${this.types.name(list.type)} ${this.names.get(list)}`;
  }

  private defineList(list: ListDatum): string[] {
    const { length } = list.items;
    const [name, storage, item] = [this.names.get(list)!, this.storage(list), this.types.of(list.type.item)];
    const items = this.texts(list.items);
    const size = `${storage}[${Math.max(length, 1)}]`;
    const header = `{(${declaration(item, "*")})${storage}, ${length}, ${length}}`;
    const [isWritten, isResized] = [this.survey.isWritten(list), this.survey.isResized(list)];
    const lines = isWritten
      ? [`static ${declaration(item, size)};`, ...this.reset(storage, item, items)]
      : [`static ${declaration(item, `const ${size}`)} = {`, ...wrapped(length > 0 ? items : ["0"]), "};"];
    if (isResized) this.resets.push(`${name} = (${this.types.name(list.type)})${header};`);
    else lines.push(`static ${this.listDeclaration(list)} = ${header};`);
    if (isResized || (isWritten && isCollected(list.type.item))) {
      this.marks.push(`${this.types.tracer(list.type)}(&${name});`);
    }
    return lines;
  }

  private instancesDeclaration(type: RecordType, count: number): string {
    return `${this.types.name(type)} ${this.names.get(type)}[${count}]`;
  }

  private defineInstances(type: RecordType, instances: readonly RecordDatum[]): string[] {
    const array = this.names.get(type)!;
    const fields = this.survey.fieldsOf(type);
    const rows = instances.map(({ values }) => {
      const texts = this.texts(fields.map((field) => values.get(field)!));
      return withoutTrailingZeros(texts).length > 0 ? `{${texts.join(", ")}}` : "{0}";
    });
    if (this.types.isFrozen(type)) {
      return [`static ${this.instancesDeclaration(type, rows.length)} = {`, ...wrapped(rows), "};"];
    }
    if (fields.some((field) => isCollected(field.type) && this.survey.assigned.has(field))) {
      this.marks.push(`for (int32_t i = 0; i < ${rows.length}; i++) ${this.types.tracer(type)}(&${array}[i]);`);
    }
    return this.reset(array, this.types.name(type), rows);
  }

  private defineGlobal(global: Global): string {
    const name = this.name(global);
    this.resets.push(`${name} = ${this.value(global.initial).text};`);
    if (isCollected(global.type)) this.marks.push(`ds_mark(${name});`);
    return `static ${declaration(this.types.of(global.type), name)};`;
  }
}

function withoutTrailingZeros(texts: readonly string[]): string[] {
  return texts.slice(0, texts.findLastIndex((text) => !["0", "false", "NULL", "{0}"].includes(text)) + 1);
}
