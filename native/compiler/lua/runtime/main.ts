// The runtime is written in the subset, and compiled with each program. The back end finds its functions by name.
import { base } from "./libraries.ts";

export * from "./arrays.ts";
export * from "./integers.ts";
export { newColdArray } from "./packed.ts";
export * from "./strings.ts";

/** A library's further results, whatever their types. */
let second = "";
let third = "";

export function keepResults(a: string, b: string): void {
  second = a;
  third = b;
}

export function secondText(): string {
  return second;
}

export { secondText as secondNumber };

export function thirdNumber(): string {
  return third;
}

/** Comparing with null is a test of truth. */
export function secondFlag(): boolean {
  return second !== null;
}

export function fail(message: string): never {
  base.error(message, 0);
}

/** What a console does when its script ends is not known, so this never does. */
export function start(main: () => void, failed: (message: string) => void): void {
  for (;;) if (!base.pcall(main)) failed(second);
}
