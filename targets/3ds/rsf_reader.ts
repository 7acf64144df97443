// The syntax of makerom's RSF files: YAML sections of keys, in which every value is text and $(NAME) is a variable.
import { isMap, isScalar, isSeq, LineCounter, type Node, parseDocument } from "yaml";
import { BuildError } from "../../pipeline/errors.ts";

/** Real ones have a few kilobytes. */
const MAX_BYTES: number = 256 * 1024;

/** One value, or one item of a list, that knows where it stands. */
export class Value {
  constructor(readonly key: string, readonly text: string, private readonly place: string) {}

  refuse(cause: string, fix: string): never {
    throw new BuildError({ file: this.place, cause: `${this.key}: ${cause}`, fix });
  }

  /** makerom reads as much as looks like a number, so that 0xOTNMC is 0, and takes 010 for 8. */
  number(): number {
    if (/^(0x[\da-f]+|0|[1-9]\d*|0+[0-7])$/i.test(this.text)) return Number(this.text);
    this.refuse(
      `"${this.text}" is not a number`,
      "Write it in decimal with no leading zero, or in hexadecimal after 0x.",
    );
  }

  /** The choice as we spell it. */
  oneOf<Choice extends string>(choices: readonly Choice[]): Choice {
    return choices.find((choice) => choice.toLowerCase() === this.text.toLowerCase()) ??
      this.refuse(
        `"${this.text}" cannot be used`,
        `Write ${choices.length > 1 ? "one of " : ""}${choices.join(", ")}.`,
      );
  }

  boolean(): boolean {
    return this.oneOf(["true", "false"]) === "true";
  }
}

export interface Entry {
  section: string;
  /** The key itself, with its text if it has just one. */
  value: Value;
  /** The items of a list, or the values of a map such as SystemCallAccess. Undefined for a single value. */
  items: Value[] | undefined;
}

export function readRsf(path: string, variables: Record<string, string>): Entry[] {
  const lineCounter = new LineCounter();
  const placeOf = (offset: number = 0): string => `${path}:${lineCounter.linePos(offset).line}`;
  const malformed = (file: string, cause: string): BuildError =>
    new BuildError({ file, cause, fix: "An RSF is UTF-8 text: sections such as BasicInfo:, each with indented keys." });

  const { size } = Deno.statSync(path);
  if (size > MAX_BYTES) throw malformed(path, `it has ${size} bytes, and the limit is ${MAX_BYTES}`);
  const text = Deno.readTextFileSync(path).replace(/^\ufeff/, "").replaceAll(/\r\n?/g, "\n");
  if (text.includes("\0")) throw malformed(path, "it is UTF-16, or not text at all");
  // Lists of system calls repeat names, so repeated keys are looked for below.
  const { contents, errors } = parseDocument(text, {
    schema: "failsafe",
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  if (errors.length > 0) throw malformed(placeOf(errors[0].pos[0]), errors[0].message);
  if (!isMap(contents)) throw malformed(path, "it has no sections");

  function valueOf(key: string, node: Node | null, beside: Node): Value {
    const place = placeOf((isBlank(node) ? beside : node!).range?.[0]);
    if (node !== null && !isScalar(node)) throw malformed(place, `${key}: a single value should stand here`);
    const unexpanded = new Value(key, String(node?.value ?? ""), place);
    const expanded = unexpanded.text.replaceAll(
      /\$\(([^)]*)\)/g,
      (written, name: string) =>
        Object.hasOwn(variables, name)
          ? variables[name]
          : unexpanded.refuse(`${written} has no value`, `Give ${name} one in the edition's rsfVariables.`),
    );
    return new Value(key, expanded.trim(), place);
  }

  const entries = new Map<string, Entry>();
  for (const { key: heading, value: body } of contents.items) {
    if (isBlank(body)) continue;
    const section = String(heading);
    if (!isMap(body)) throw malformed(placeOf(heading.range[0]), `${section} is not a section of keys`);
    for (const pair of body.items) {
      const [key, node] = [String(pair.key), pair.value];
      const list = isSeq(node) ? node.items : isMap(node) ? node.items.map((item) => item.value) : undefined;
      const value = valueOf(key, list ? null : node, pair.key);
      const name = `${section}.${key}`.toLowerCase();
      if (entries.has(name)) value.refuse("it is set twice", "Remove one of the two.");
      entries.set(name, { section, value, items: list?.map((item) => valueOf(key, item as Node | null, pair.key)) });
    }
  }
  return [...entries.values()];
}

function isBlank(node: Node | null): boolean {
  return node === null || (isScalar(node) && node.value === "");
}
