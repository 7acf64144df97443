// Reads the words of the Master Edition's map info files.
import { BuildError } from "../../pipeline/errors.ts";

interface Token {
  kind: "word" | "text" | "number" | "{" | "}" | "end";
  /** A word is in lower case. */
  text: string;
  line: number;
}

/** `=` and `,` are optional everywhere, so they count as blanks. */
const TOKEN = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"([^"\n]*)"?|[{}\n]|[^\s{}=,"]+?(?=[\s{}=,"]|\/[/*]|$)/g;
const NUMBER = /^[-+]?(0x[\da-f]+|\d+(\.\d*)?)$/;
const TRUTHS: Map<string, string> = new Map([["true", "1"], ["false", "0"]]);

function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  for (const [whole, quoted] of source.replaceAll(/\r\n?/g, "\n").matchAll(TOKEN)) {
    const text = TRUTHS.get(whole.toLowerCase()) ?? whole.toLowerCase();
    // The game's fonts have nothing but ASCII.
    if (quoted !== undefined) tokens.push({ kind: "text", text: quoted.replaceAll(/[^ -~]/g, ""), line });
    else if (text === "{" || text === "}") tokens.push({ kind: text, text, line });
    else if (/^(\n|\/[/*])/.test(text)) line += text.split("\n").length - 1;
    else tokens.push({ kind: NUMBER.test(text) ? "number" : "word", text, line });
  }
  return [...tokens, { kind: "end", text: "the end of the file", line }];
}

/** What to do after each key, by the key in lower case. `""` takes a row that starts with a text. */
export type Keys = Record<string, () => unknown>;

export class Tokens {
  readonly #tokens: Token[];
  #at: number = 0;

  constructor(source: string, private readonly file: string) {
    this.#tokens = tokensOf(source);
  }

  isAt(kind: Token["kind"]): boolean {
    return this.#tokens[this.#at].kind === kind;
  }

  isOnSameLine(): boolean {
    return this.#tokens[this.#at].line === this.#tokens[this.#at - 1].line;
  }

  text(): string {
    return this.#take("text", "a text in quotes");
  }

  /** A lump's name, with or without quotes. */
  name(): string {
    return (this.isAt("word") ? this.#take("word", "") : this.text()).toUpperCase().slice(0, 8);
  }

  /** `otherwise` stands in for one that is left out. */
  number(lowest: number, highest: number, otherwise?: number): number {
    if (otherwise !== undefined && !this.isAt("number")) return otherwise;
    const text = this.#take("number", "a number");
    const value = Math.trunc(Number(text.replace(/^[-+]/, ""))) * (text.startsWith("-") ? -1 : 1);
    if (value >= lowest && value <= highest) return value;
    this.#at--;
    this.#refuse(`a number from ${lowest} to ${highest}`);
  }

  /** A key alone means true. */
  flag(): boolean {
    return this.number(-Infinity, Infinity, 1) > 0;
  }

  block(keys: Keys): void {
    while (!this.isAt("{") && !this.isAt("end")) this.#at++;
    this.#take("{", "{");
    this.statements(keys, "}");
    this.#take("}", "}");
  }

  /** A line with an unknown key is passed over, with any block that it opens. */
  statements(keys: Keys, until: "}" | "end"): void {
    while (!this.isAt(until) && !this.isAt("end")) {
      const { kind, text } = this.#tokens[this.#at];
      const key = kind === "text" ? "" : text;
      if (!Object.hasOwn(keys, key)) this.#skipLine(until);
      else {
        if (kind !== "text") this.#at++;
        keys[key]();
      }
    }
  }

  #skipLine(until: "}" | "end"): void {
    const { line } = this.#tokens[this.#at];
    for (let depth = 0; !this.isAt("end"); this.#at++) {
      if (depth === 0 && (this.#tokens[this.#at].line !== line || this.isAt(until))) return;
      depth = Math.max(depth + Number(this.isAt("{")) - Number(this.isAt("}")), 0);
    }
  }

  #take(kind: Token["kind"], wanted: string): string {
    if (!this.isAt(kind)) this.#refuse(wanted);
    return this.#tokens[this.#at++].text;
  }

  #refuse(wanted: string): never {
    const { text, line } = this.#tokens[this.#at];
    throw new BuildError({
      file: `${this.file}:${line}`,
      cause: `${wanted} is needed where it has ${text.slice(0, 40)}`,
      fix: "Get a fresh copy of the Master Edition, Beta 4 or later.",
    });
  }
}
