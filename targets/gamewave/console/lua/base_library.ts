// The base and coroutine libraries. `print` discards its line until a console registers its own.
import type { Library, Machine, Resumable } from "./machine.ts";
import { table } from "./table.ts";
import { lengthOf } from "./table_library.ts";
import {
  badArgument,
  type Callable,
  integer,
  isTrue,
  listOf,
  LuaError,
  text,
  toNumber,
  typeName,
  Userdata,
  type Value,
} from "./values.ts";

const MOST_UNPACKED = 2047;

/** Translated code in a coroutine knows this function, and never calls it. */
export const YIELD: Callable = () => {
  throw new LuaError("attempt to yield across metamethod/C-call boundary");
};

export function show(value: Value): string {
  return value === undefined || value instanceof Object ? typeName(value) : String(value);
}

function attempt(work: () => Value[], handle: (error: Value) => Value = (error) => error): Value[] {
  try {
    return [true, ...work()];
  } catch (error) {
    if (!(error instanceof LuaError)) throw error;
    return [false, handle(error.value)];
  }
}

export function baseLibrary(machine: Machine): Library {
  const { heap } = machine;
  const next: Callable = (from, key) => table(from).next(key);
  const nextItem: Callable = (from, index) => {
    const value = table(from).get(integer(index) + 1);
    return value === undefined ? [] : [integer(index) + 1, value];
  };
  return {
    next,
    pairs: (from) => [next, table(from), undefined],
    ipairs: (from) => [nextItem, table(from), 0],
    print: () => [],
    tostring: show,
    type: typeName,
    rawequal: (a, b) => a === b,
    rawget: (from, key) => table(from).get(key),
    rawset: (to, key, value) => (table(to).set(key, value), to),
    getmetatable: (of) => table(of).metatable,
    setmetatable: (of, meta) => (table(of).metatable = meta === undefined ? undefined : table(meta), of),
    pcall: (callee, ...values) => attempt(() => machine.call(callee, ...values)),
    xpcall: (callee, handler) => attempt(() => machine.call(callee), (error) => machine.call(handler, error)[0]),
    gcinfo: () => [heap.counted >> 10, heap.threshold >> 10],
    collectgarbage(kibibytes): Value[] {
      heap.threshold = integer(kibibytes, 0) * 1024;
      heap.collectIfDue();
      return [];
    },
    error(value): never {
      throw new LuaError(value);
    },
    assert(value, message): Value {
      if (!isTrue(value)) throw new LuaError(message ?? "assertion failed!");
      return value;
    },
    tonumber(value, base): Value {
      if (integer(base, 10) === 10) return toNumber(value);
      const digits = [...text(value).trim()].map((digit) => parseInt(digit, integer(base)));
      return digits.length === 0 || digits.includes(NaN) ? undefined : parseInt(text(value), integer(base)) | 0;
    },
    unpack(from): Value[] {
      const length = lengthOf(table(from));
      if (length > MOST_UNPACKED) throw new LuaError("table too big to unpack");
      return Array.from({ length }, (_, index) => table(from).get(index + 1));
    },
  };
}

class Thread extends Userdata {
  status: string = "suspended";
  private running: Resumable | undefined;

  constructor(private readonly machine: Machine, readonly value: Value) {
    super();
  }

  resume(values: Value[]): Value[] {
    if (this.status !== "suspended") throw new LuaError(`cannot resume ${this.status} coroutine`);
    const { depth } = this.machine;
    this.status = "running";
    try {
      const { done, value } = (this.running ??= this.machine.callResumably(this.value, values)).next(values);
      if (!done) this.status = "suspended";
      return listOf(value);
    } finally {
      if (this.status === "running") this.status = "dead";
      this.machine.depth = depth;
    }
  }
}

export function coroutineLibrary(machine: Machine): Library {
  const thread = (value: Value): Thread => value instanceof Thread ? value : badArgument("coroutine", value);
  return {
    create: (body) => new Thread(machine, body),
    resume: (value, ...values) => attempt(() => thread(value).resume(values)),
    status: (value) => thread(value).status,
    wrap(body): Callable {
      const made = new Thread(machine, body);
      return (...values) => made.resume(values);
    },
  };
}
