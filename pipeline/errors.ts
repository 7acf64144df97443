/** What the user needs to put a failure right. */
export interface Problem {
  /** The file at fault, with `:line` where one is known. */
  file: string;
  /** What is wrong with it, with the numbers found and expected. */
  cause: string;
  /** What to do about it, as a sentence. */
  fix: string;
}

/** Bad input. It is shown without a stack trace, which is kept for our own bugs. */
export class BuildError extends Error {
  override readonly name: string = "BuildError";

  constructor(readonly problem: Problem) {
    super(`${problem.file}: ${problem.cause}\n  fix: ${problem.fix}`);
  }
}

/** A command line that cannot be understood. */
export class UsageError extends Error {
  override readonly name: string = "UsageError";
}
