import { BuildError, type Problem } from "../../pipeline/errors.ts";

/** Everything that keeps a program from compiling, in order of file and line. */
export class CompileError extends BuildError {
  constructor(readonly problems: readonly Problem[]) {
    super(problems[0]);
    this.message = problems.map((problem) => new BuildError(problem).message).join("\nerror: ");
  }
}
