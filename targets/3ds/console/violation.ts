/** The kinds of mistake that emulators forgive and a console does not. */
export type Rule =
  | "instruction"
  | "alignment"
  | "memory"
  | "fpscr"
  | "system call"
  | "permission"
  | "request"
  | "cache"
  | "display"
  | "applet"
  | "sound"
  | "panic";

/** The program did something that would crash or hang a console, or leave it blank or silent. */
export class Violation extends Error {
  override readonly name: string = "Violation";

  constructor(readonly rule: Rule, message: string) {
    super(`${rule}: ${message}`);
  }
}

export function demand(condition: unknown, rule: Rule, message: string): asserts condition {
  if (!condition) throw new Violation(rule, message);
}
