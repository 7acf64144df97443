import { run } from "../../../pipeline/process.ts";
import type { Job } from "../../../pipeline/step.ts";

export interface HeadlessSources {
  compiler: string;
  /** The folder of engine.c and engine.h. */
  engine: string;
  host: string;
  isChecked: boolean;
}

/** A checked build is several times the code, and is run too seldom to repay much optimising. */
export async function compileHeadless({ compiler, engine, host, isChecked }: HeadlessSources, job: Job): Promise<void> {
  const options = ["-std=gnu11", isChecked ? "-Og" : "-O2", "-Wall", "-Wextra", "-Werror", "-I."];
  await run(compiler, [...options, "engine.c", host, "-o", job.output("headless.exe")], {
    cwd: engine,
    signal: job.signal,
  });
}
