// From TypeScript's types to the intermediate form's. Only declarations are asked about: the front end types
// expressions itself, which is several times quicker than the checker and is not misled by narrowing.
import ts from "typescript";
import * as form from "../form/types.ts";
import type { ArrayType, Field, FunctionType, RecordType, Type } from "../form/types.ts";
import type { Modules } from "./modules.ts";
import { refuse } from "./refusal.ts";

export class Types {
  /** Unions of array types whose member is chosen by a constructor of the same name, such as `Pixels`. */
  readonly chosenArrays: Map<string, ArrayType> = new Map();
  private readonly choices: { members: readonly ts.Type[]; chosen: ArrayType }[] = [];
  private readonly records: Map<ts.Symbol, RecordType> = new Map();
  private readonly origins: Map<RecordType, ts.Type> = new Map();
  private readonly converted: Map<ts.Type, Type> = new Map();
  private readonly converting: Set<ts.Type> = new Set();
  private readonly checker: ts.TypeChecker;

  constructor({ checker, values }: Modules, apart: boolean, private readonly onNewField: (field: Field) => void) {
    this.checker = checker;
    for (const [declaration, value] of values) {
      const plain = typeof value === "function" ? form.arrayNamed(value.name) : undefined;
      if (plain === undefined || !ts.isVariableDeclaration(declaration)) continue;
      const alias = checker.getDeclaredTypeOfSymbol(checker.getSymbolAtLocation(declaration.name)!);
      if (!alias.isUnion()) continue;
      const chosen = apart ? { ...plain, isChosen: true } : plain;
      this.choices.push({ members: alias.types, chosen });
      this.chosenArrays.set(declaration.name.getText(), chosen);
    }
  }

  /** The type of a variable, parameter or field. */
  ofDeclaration(node: ts.Declaration): Type {
    return this.convert(this.checker.getTypeAtLocation(node), node);
  }

  ofSignature(declaration: ts.SignatureDeclaration): FunctionType {
    return this.convertSignature(this.checker.getSignatureFromDeclaration(declaration)!, declaration);
  }

  /** The declaration of a record's field or method. */
  member(record: RecordType, name: string): ts.Declaration | undefined {
    return this.properties(record).find((property) => property.name === name)?.valueDeclaration;
  }

  /** The class that a record's instances belong to, if it is one. */
  classOf(record: RecordType): ts.ClassDeclaration | undefined {
    return this.origins.get(record)!.symbol.declarations?.find(ts.isClassDeclaration);
  }

  /** Fields are added as code mentions them, so the others may hold anything that top-level code needs. */
  field(record: RecordType, name: string, use: ts.Node): Field {
    const existing = record.fields.find((field) => field.name === name);
    if (existing !== undefined) return existing;
    const properties = this.properties(record);
    const symbol = properties.find((property) => property.name === name);
    if (symbol === undefined) refuse(use, `${record.name} has no field \`${name}\``, "Run `deno check`.");
    if (symbol.flags & ts.SymbolFlags.Accessor) refuse(use, `\`${name}\` is an accessor`, "Make it a method.");
    if (symbol.flags & ts.SymbolFlags.Method && this.classOf(record)) {
      refuse(use, `the method \`${name}\` is used as a value`, "Call it, or use a top-level function.");
    }
    if (name.startsWith("#")) refuse(use, `\`${name}\` is hidden from the compiler`, "Write `private`.");
    const type = this.convert(this.checker.getTypeOfSymbol(symbol), symbol.valueDeclaration ?? use);
    const field: Field = { name, type, owner: record };
    const rank = ({ name }: Field): number => properties.findIndex((property) => property.name === name);
    record.fields = [...record.fields, field].sort((a, b) => rank(a) - rank(b));
    this.onNewField(field);
    return field;
  }

  private properties(record: RecordType): ts.Symbol[] {
    return this.checker.getPropertiesOfType(this.origins.get(record)!);
  }

  private convert(type: ts.Type, node: ts.Node): Type {
    return this.converted.getOrInsertComputed(type, () => {
      if (this.converting.has(type)) this.unsupported(type, node, "Let it refer to itself through a class.");
      this.converting.add(type);
      try {
        return this.convertAnew(type, node);
      } finally {
        this.converting.delete(type);
      }
    });
  }

  private convertAnew(type: ts.Type, node: ts.Node): Type {
    if (type.flags & ts.TypeFlags.NumberLike) return form.INT;
    if (type.flags & ts.TypeFlags.BooleanLike) return form.BOOL;
    if (type.flags & ts.TypeFlags.StringLike) return form.STRING;
    if (type.flags & ts.TypeFlags.Void) return form.VOID;
    if (type.flags & ts.TypeFlags.Never) return form.NEVER;
    if (type.flags & ts.TypeFlags.Null) return form.NULL;
    if (type.isUnion()) return this.convertUnion(type, node);
    if (type.isIntersection() && type.getProperty("packed") !== undefined) return form.BYTES;
    if (!(type.flags & ts.TypeFlags.Object)) this.unsupported(type, node, "Declare it with a type of the subset.");
    if (type.aliasSymbol?.name === "Readonly") return this.convert(type.aliasTypeArguments![0], node);
    if (this.checker.isArrayType(type) || this.checker.isTupleType(type)) {
      return form.listOf(this.convert(type.getNumberIndexType()!, node));
    }
    const [signature] = type.getCallSignatures();
    if (signature !== undefined) return this.convertSignature(signature, node);
    return form.arrayNamed(type.symbol.name) ?? this.convertRecord(type, node);
  }

  private convertUnion(union: ts.UnionType, node: ts.Node): Type {
    if (union.types.some((type) => type.flags & ts.TypeFlags.Undefined)) {
      this.unsupported(union, node, "There is no `undefined`: use null, or a number that stands for none.");
    }
    const present = union.types.filter((type) => !(type.flags & ts.TypeFlags.Null));
    const choice = this.choices.find(({ members }) =>
      members.length === present.length && members.every((member) => present.includes(member))
    );
    if (choice !== undefined) return choice.chosen;
    const [type, ...others] = new Set(present.map((member) => this.convert(member, node)));
    if (others.length > 0) this.unsupported(union, node, "Give it one type, and if need be `| null`.");
    if (present.length < union.types.length && !form.isNullable(type)) {
      this.unsupported(union, node, "Only references may be null: use a value that stands for none.");
    }
    return type;
  }

  private convertSignature(signature: ts.Signature, node: ts.Node): FunctionType {
    if (signature.typeParameters) refuse(node, "generic functions are outside the subset", "Write one for each type.");
    const parameters = signature.parameters.map((symbol) => {
      const declaration = symbol.valueDeclaration as ts.ParameterDeclaration;
      if (declaration.dotDotDotToken) refuse(declaration, "rest parameters are outside the subset", "Pass a list.");
      return this.convert(this.checker.getTypeOfSymbol(symbol), declaration);
    });
    return form.functionOf(parameters, this.convert(signature.getReturnType(), node));
  }

  private convertRecord(type: ts.Type, node: ts.Node): RecordType {
    const [declaration] = type.symbol.declarations ?? [];
    if (declaration === undefined || declaration.getSourceFile().isDeclarationFile) {
      this.unsupported(type, node, "Use it only in top-level code, to compute a table.");
    }
    if (type.aliasTypeArguments || (declaration as ts.ClassDeclaration).typeParameters) {
      this.unsupported(type, node, "There are no generics: write one for each type.");
    }
    if (ts.isClassDeclaration(declaration) && type.getBaseTypes()?.length) {
      refuse(declaration, `${type.symbol.name} inherits from another class`, "Hold the other in a field.");
    }
    return this.records.getOrInsertComputed(type.symbol, () => {
      const name = (type.aliasSymbol ?? type.symbol).name.replace(/^__.*/, "Object");
      const record: RecordType = { kind: "record", name, fields: [] };
      this.origins.set(record, this.checker.getApparentType(type));
      return record;
    });
  }

  private unsupported(type: ts.Type, node: ts.Node, fix: string): never {
    refuse(node, `the type \`${this.checker.typeToString(type)}\` is outside the subset`, fix);
  }
}
