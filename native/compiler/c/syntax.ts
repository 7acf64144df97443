// C's spelling of names, literals and operators.

/** How tightly a piece of C holds together. It is coarser than C's grammar, to bracket whatever a reader might doubt. */
export enum Binding {
  Comma,
  Choice,
  Or,
  And,
  Comparison,
  Bitwise,
  Sum,
  Product,
  Prefix,
  Primary,
}

export interface Code {
  readonly text: string;
  readonly binding: Binding;
}

export function primary(text: string): Code {
  return { text, binding: Binding.Primary };
}

/** The text, in brackets unless it holds together at least so tightly. */
export function bound({ text, binding }: Code, least: Binding = Binding.Choice): string {
  return binding >= least ? text : `(${text})`;
}

export function prefixed(symbol: string, operand: Code): Code {
  return { text: symbol + bound(operand, Binding.Primary), binding: Binding.Prefix };
}

export function called(name: string, operands: readonly (Code | string)[]): Code {
  return primary(`${name}(${operands.map((code) => typeof code === "string" ? code : bound(code)).join(", ")})`);
}

export function infix(left: Code, symbol: string, right: Code): Code {
  const [binding, leftLeast, rightLeast] = bindingsOf(symbol, left);
  // Compilers suspect `!a == b` of being a slip.
  const first = left.text.startsWith("!") && binding === Binding.Comparison ? `(${left.text})` : bound(left, leftLeast);
  return { text: `${first} ${symbol} ${bound(right, rightLeast)}`, binding };
}

function bindingsOf(symbol: string, left: Code): [whole: Binding, left: Binding, right: Binding] {
  if (symbol === "||") {
    return [Binding.Or, left.binding === Binding.Or ? Binding.Or : Binding.Comparison, Binding.Comparison];
  }
  if (symbol === "&&") return [Binding.And, Binding.And, Binding.And];
  if (["+", "-"].includes(symbol)) return [Binding.Sum, Binding.Sum, Binding.Product];
  if (["*", "/", "%"].includes(symbol)) return [Binding.Product, Binding.Product, Binding.Prefix];
  if (["&", "|", "^", ">>"].includes(symbol)) return [Binding.Bitwise, Binding.Prefix, Binding.Prefix];
  return [Binding.Comparison, Binding.Sum, Binding.Sum];
}

export function integerLiteral(value: number): Code {
  if (value === -0x80000000) return primary("INT32_MIN");
  return { text: String(value), binding: value < 0 ? Binding.Prefix : Binding.Primary };
}

/** Whatever the text holds, it stays text: there are no trigraphs, line ends or bytes outside ASCII. */
export function stringLiteral(text: string): string {
  const escaped = text.replace(/["\\?]|[^ -~]/g, (character) => {
    if (character === "\n") return "\\n";
    if (`"\\?`.includes(character)) return `\\${character}`;
    return `\\${Math.min(character.charCodeAt(0), 0xff).toString(8).padStart(3, "0")}`;
  });
  return `"${escaped}"`;
}

export function declaration(type: string, name: string): string {
  return type.endsWith("*") ? type + name : `${type} ${name}`;
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** Items, as many to a line as fit. */
export function wrapped(items: readonly string[]): string[] {
  const lines: string[] = [];
  for (const item of items) {
    if (lines.length > 0 && lines.at(-1)!.length + item.length < 118) lines[lines.length - 1] += ` ${item},`;
    else lines.push(`  ${item},`);
  }
  return lines;
}

/** Keywords, and what compilers, the standard headers and the runtime may define. */
const RESERVED = new RegExp(
  `^(_|(ds|DS|engine|ENGINE|host|original|REPLACE|va)_|U?INT[0-9A-Z_]|[A-Z]+_(MAX|MIN)$|\\w+_t$|(${
    ("asm auto bool char double extern float goto inline int long register restrict short signed sizeof static " +
      "struct typedef union unsigned volatile alignas alignof constexpr nullptr offsetof NULL linux unix i386 mips " +
      "break case const continue default do else enum false for if return switch true typeof void while errno " +
      "main jmp_buf setjmp longjmp WIN32 WIN64 WINNT").replaceAll(" ", "|")
  })$)`,
);

export function identifier(name: string): string {
  const plain = name.replace(/\W/g, "_");
  return RESERVED.test(plain) || /^\d/.test(plain) ? `my${plain[0].toUpperCase()}${plain.slice(1)}` : plain;
}

/** Gives out identifiers that hide nothing in the scopes around it. */
export class Names {
  private readonly taken: Set<string> = new Set();
  private readonly counts: Map<string, number> = new Map();

  constructor(private readonly outer?: Names) {}

  claim(wanted: string): string {
    const stem = identifier(wanted);
    let count = this.counts.get(stem) ?? 1;
    const spell = (): string => count === 1 ? stem : `${stem}_${count}`;
    while (this.has(spell())) count++;
    this.counts.set(stem, count);
    this.taken.add(spell());
    return spell();
  }

  private has(name: string): boolean {
    return this.taken.has(name) || this.outer?.has(name) === true;
  }
}
