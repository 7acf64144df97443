// A binary record is declared once. Its offsets, size, TypeScript type and range checks follow from that.
import { BuildError, type Problem } from "./errors.ts";

/** How one value is stored. */
export interface Field<T> {
  readonly size: number;
  read(view: DataView, at: number, littleEndian: boolean): T;
  /** Throws a RangeError if the value does not fit. */
  write(view: DataView, at: number, littleEndian: boolean, value: T): void;
}

type Shape = Record<string, Field<unknown>>;
type ValueOf<F> = F extends Field<infer T> ? T : never;
/** Padding has no value, so it is left out of the record. */
type Values<S extends Shape> = { [K in keyof S as ValueOf<S[K]> extends undefined ? never : K]: ValueOf<S[K]> };

export interface Layout<S extends Shape> {
  readonly size: number;
  readonly offsets: Record<keyof S, number>;
  /** Throws a LayoutError if the bytes end too soon or a magic field is wrong. */
  read(bytes: Uint8Array, at?: number): Values<S>;
  write(values: Values<S>): Uint8Array;
}

/** The record type of a layout. */
export type Fields<L> = L extends Layout<infer S> ? Values<S> : never;

/** Bytes that are not what a layout describes. Whoever knows their file turns this into a BuildError. */
export class LayoutError extends Error {
  override readonly name: string = "LayoutError";
}

/** Runs `work` on the bytes of a file, and reports a LayoutError as that file's fault. */
export function blaming<T>(blame: Omit<Problem, "cause">, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof LayoutError ? new BuildError({ ...blame, cause: error.message }) : error;
  }
}

export function layout<S extends Shape>(name: string, order: "little-endian" | "big-endian", shape: S): Layout<S> {
  const littleEndian = order === "little-endian";
  const fields = Object.entries(shape);
  const offsets: Record<string, number> = {};
  let size = 0;
  for (const [key, field] of fields) {
    offsets[key] = size;
    size += field.size;
  }

  function eachField(visit: (key: string, field: Field<unknown>) => void): void {
    for (const [key, field] of fields) {
      try {
        visit(key, field);
      } catch (error) {
        if (error instanceof Error) error.message = `${name}, ${key}: ${error.message}`;
        throw error;
      }
    }
  }

  return {
    size,
    offsets: offsets as Record<keyof S, number>,
    read(bytes: Uint8Array, at: number = 0): Values<S> {
      if (at < 0 || at + size > bytes.length) {
        throw new LayoutError(`its ${name} ends at byte ${at + size}, but there are ${bytes.length} bytes`);
      }
      const view = new DataView(bytes.buffer, bytes.byteOffset + at, size);
      const values: Record<string, unknown> = {};
      eachField((key, field) => {
        const value = field.read(view, offsets[key], littleEndian);
        if (value !== undefined) values[key] = value;
      });
      return values as Values<S>;
    },
    write(values: Values<S>): Uint8Array {
      const view = new DataView(new ArrayBuffer(size));
      eachField((key, field) => field.write(view, offsets[key], littleEndian, values[key as keyof Values<S>]));
      return new Uint8Array(view.buffer);
    },
  };
}

function integer(kind: `${"Int" | "Uint"}${8 | 16 | 32}`, size: number): Field<number> {
  const lowest = kind.startsWith("Int") ? -(2 ** (size * 8 - 1)) : 0;
  const highest = lowest + 2 ** (size * 8) - 1;
  return {
    size,
    read: (view, at, littleEndian) => view[`get${kind}`](at, littleEndian),
    write(view, at, littleEndian, value): void {
      if (!Number.isInteger(value) || value < lowest || value > highest) {
        throw new RangeError(`${value} is not a whole number from ${lowest} to ${highest}`);
      }
      view[`set${kind}`](at, value, littleEndian);
    },
  };
}

export const u8: Field<number> = integer("Uint8", 1);
export const u16: Field<number> = integer("Uint16", 2);
export const u32: Field<number> = integer("Uint32", 4);
export const i16: Field<number> = integer("Int16", 2);
export const i32: Field<number> = integer("Int32", 4);

export const u64: Field<bigint> = {
  size: 8,
  read: (view, at, littleEndian) => view.getBigUint64(at, littleEndian),
  write(view, at, littleEndian, value): void {
    if (value !== BigInt.asUintN(64, value)) throw new RangeError(`${value} does not fit 64 unsigned bits`);
    view.setBigUint64(at, value, littleEndian);
  },
};

/** Raw bytes. A shorter value is followed by zeros. */
export function bytes(size: number): Field<Uint8Array> {
  const window = (view: DataView, at: number): Uint8Array => new Uint8Array(view.buffer, view.byteOffset + at, size);
  return {
    size,
    read: (view, at) => window(view, at).slice(),
    write(view, at, _littleEndian, value): void {
      if (value.length > size) throw new RangeError(`${value.length} bytes do not fit in ${size}`);
      window(view, at).set(value);
    },
  };
}

/** A field whose stored form differs from the value that callers see. */
export function converted<Stored, T>(
  field: Field<Stored>,
  decode: (stored: Stored) => T,
  encode: (value: T) => Stored,
): Field<T> {
  return {
    size: field.size,
    read: (view, at, littleEndian) => decode(field.read(view, at, littleEndian)),
    write: (view, at, littleEndian, value) => field.write(view, at, littleEndian, encode(value)),
  };
}

/** Text that ends at its first zero byte, or fills the field. */
export function text(size: number): Field<string> {
  return converted(
    bytes(size),
    (stored) => new TextDecoder().decode(stored).split("\0")[0],
    (value) => new TextEncoder().encode(value),
  );
}

/** Text that must be one of the given signatures. */
export function magic<const T extends string>(...choices: T[]): Field<T> {
  return converted(text(choices[0].length), (found) => {
    if (choices.includes(found as T)) return found as T;
    throw new LayoutError(`found ${JSON.stringify(found)} where ${choices.join(" or ")} should be`);
  }, (value) => value);
}

/** Bytes that are skipped when read and zero when written. */
export function padding(size: number): Field<undefined> {
  return { size, read: () => undefined, write: () => {} };
}

/** A field that always holds one value. It is written, and skipped when read. */
export function constant<T>(field: Field<T>, value: T): Field<undefined> {
  return converted(field, () => undefined, () => value);
}

/** A 64-bit offset or size. No file comes near 2^53 bytes, so a number holds it. */
export const size64: Field<number> = converted(u64, Number, BigInt);

/** A row of `count` values. A shorter list is followed by zeros. */
export function array<T>(field: Field<T>, count: number): Field<T[]> {
  return {
    size: field.size * count,
    read: (view, at, littleEndian) =>
      Array.from({ length: count }, (_, index) => field.read(view, at + index * field.size, littleEndian)),
    write(view, at, littleEndian, values): void {
      if (values.length > count) throw new RangeError(`${values.length} values do not fit in ${count}`);
      values.forEach((value, index) => field.write(view, at + index * field.size, littleEndian, value));
    },
  };
}

/** One record as a field of another. */
export function nested<S extends Shape>(record: Layout<S>): Field<Values<S>> {
  return converted(bytes(record.size), (stored) => record.read(stored), (values) => record.write(values));
}

export function alignUp(size: number, multiple: number): number {
  return Math.ceil(size / multiple) * multiple;
}
