// How each type is declared in C, and how the collector finds what it refers to.
import type { Survey } from "../form/survey.ts";
import { type FunctionType, isCollected, type ListType, type RecordType, type Type } from "../form/types.ts";
import { declaration, identifier, indent, type Names } from "./syntax.ts";

/** Of the types that a host can see. */
export function plainType(type: Type): string {
  switch (type.kind) {
    case "int":
      return "int32_t";
    case "bool":
      return "bool";
    case "string":
      return "const char *";
    case "bytes":
      return "const uint8_t *";
    case "array":
      return `${type.element}_t *`;
    case "null":
      return "void *";
    default:
      return "void";
  }
}

export function elementType(type: Type): string {
  return type.kind === "array" ? `${type.element}_t` : "uint8_t";
}

type Named = RecordType | ListType | FunctionType;

export class Types {
  private readonly names: Map<Named, string> = new Map();
  private readonly tracers: Map<RecordType | ListType, string> = new Map();

  constructor(private readonly survey: Survey, private readonly scope: Names) {}

  of(type: Type): string {
    if (type.kind === "function") return this.name(type);
    return type.kind === "record" || type.kind === "list" ? `${this.name(type)} *` : plainType(type);
  }

  /** Naming a function type names its parts first, which is the order that C needs. */
  name(type: Named): string {
    return this.names.getOrInsertComputed(type, () => {
      if (type.kind === "record") return this.scope.claim(type.name);
      if (type.kind === "list") return this.scope.claim(`${this.word(type.item)}_List`);
      const parts = [...type.parameters, type.result].map((part) => this.word(part));
      return this.scope.claim(`Function_${parts.join("_")}`);
    });
  }

  /** Whether nothing ever changes an instance, so that they can all lie in read-only memory. */
  isFrozen(type: RecordType): boolean {
    return !this.survey.allocated.has(type) && !type.fields.some((field) => this.survey.assigned.has(field));
  }

  /** The function that marks what an object of the type refers to, or NULL if it can refer to nothing. */
  tracer(type: RecordType | ListType): string {
    if (type.kind === "record" && !this.survey.fieldsOf(type).some((field) => isCollected(field.type))) return "NULL";
    return this.tracers.getOrInsertComputed(type, () => this.scope.claim(`${this.name(type)}_trace`));
  }

  /** Call it last: it declares whatever has been named. */
  declarations(): string[] {
    const structures: string[] = [];
    for (const [type, name] of this.names) {
      if (type.kind === "list") structures.push(`DS_LIST(${name}, ${this.of(type.item)})`, "");
      if (type.kind !== "record") continue;
      const fields = this.survey.fieldsOf(type).map(({ name, type }) =>
        `${declaration(this.of(type), identifier(name))};`
      );
      structures.push(`struct ${name} {`, ...indent(fields.length > 0 ? fields : ["char unused;"]), "};", "");
    }
    return [
      ...[...this.names].map(([type, name]) => this.typedef(type, name)),
      "",
      ...structures,
      ...[...this.tracers].flatMap(([type, name]) => this.tracerDefinition(type, name)),
    ];
  }

  private word(type: Type): string {
    if (type.kind === "record" || type.kind === "list" || type.kind === "function") return this.name(type);
    return type.kind === "array" ? type.name : type.kind[0].toUpperCase() + type.kind.slice(1);
  }

  private typedef(type: Named, name: string): string {
    if (type.kind !== "function") {
      return `typedef ${type.kind === "record" && this.isFrozen(type) ? "const " : ""}struct ${name} ${name};`;
    }
    const parameters = type.parameters.map((parameter) => this.of(parameter)).join(", ") || "void";
    return `typedef ${declaration(this.of(type.result), `(*${name})(${parameters})`)};`;
  }

  private tracerDefinition(type: RecordType | ListType, name: string): string[] {
    const marks = type.kind === "record"
      ? this.survey.fieldsOf(type).filter((field) => isCollected(field.type))
        .map((field) => `ds_mark(self->${identifier(field.name)});`)
      : ["ds_mark(self->items);"];
    if (type.kind === "list" && isCollected(type.item)) {
      marks.push("for (int32_t i = 0; i < self->length; i++) ds_mark(self->items[i]);");
    }
    const body = [`const struct ${this.name(type)} *self = object;`, ...marks];
    return [`static void ${name}(const void *object) {`, ...indent(body), "}", ""];
  }
}
