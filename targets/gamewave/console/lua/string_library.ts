// The string library, without patterns: nothing that the compiler writes uses them.
import type { Library, Machine } from "./machine.ts";
import { integer, LuaError, text, type Value } from "./values.ts";

/** In MIPS instructions, for each argument of `char`. */
const CHARACTER_COST = 60;

/** A negative position counts from the end. */
function position(value: Value, length: number, usual?: number): number {
  const at = integer(value, usual);
  return at < 0 ? length + at + 1 : at;
}

function formatted(flags: string, width: number, conversion: string, value: Value): string {
  const radix = conversion === "o" ? 8 : conversion === "u" ? 10 : 16;
  const plain = conversion === "s"
    ? text(value)
    : conversion === "c"
    ? String.fromCharCode(integer(value) & 255)
    : "di".includes(conversion)
    ? String(integer(value))
    : (integer(value) >>> 0).toString(radix);
  const cased = conversion === "X" ? plain.toUpperCase() : plain;
  if (flags.includes("-")) return cased.padEnd(width);
  if (!flags.includes("0")) return cased.padStart(width);
  return cased.startsWith("-") ? `-${cased.slice(1).padStart(width - 1, "0")}` : cased.padStart(width, "0");
}

export function byteOf(of: Value, at: Value): Value | Value[] {
  const bytes = text(of);
  const index = typeof at === "number" && at > 0 ? at : position(at, bytes.length, 1);
  return index > 0 && index <= bytes.length ? bytes.charCodeAt(index - 1) : [];
}

/** All but `byte`. */
export function stringLibrary(machine: Machine): Library {
  return {
    len: (of) => text(of).length,
    rep: (of, count) => text(of).repeat(Math.max(integer(count), 0)),
    lower: (of) => text(of).replace(/[A-Z]+/g, (letters) => letters.toLowerCase()),
    upper: (of) => text(of).replace(/[a-z]+/g, (letters) => letters.toUpperCase()),
    sub(of, from, to): string {
      const { length } = text(of);
      return text(of).slice(Math.max(position(from, length), 1) - 1, Math.max(position(to, length, -1), 0));
    },
    char(...values): string {
      const codes = values.map((value) => integer(value));
      if (codes.some((code) => code !== (code & 255))) throw new LuaError("bad argument (invalid value)");
      machine.spend(codes.length * CHARACTER_COST);
      return String.fromCharCode(...codes);
    },
    format: (form, ...values) =>
      text(form).replace(/%([-0]*)(\d*)(.?)/g, (_, flags: string, width: string, conversion: string) => {
        if (conversion === "%") return "%";
        if (!/[scdiouxX]/.test(conversion)) throw new LuaError("invalid option to `format'");
        return formatted(flags, Number(width), conversion, values.shift());
      }),
  };
}
