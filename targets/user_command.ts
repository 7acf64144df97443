// Runs the build command that an edition declares, and takes what it made.
import { statOf } from "../pipeline/disk.ts";
import { BuildError } from "../pipeline/errors.ts";
import { run } from "../pipeline/process.ts";
import type { Job } from "../pipeline/step.ts";

interface UserCommand {
  executable: string;
  args: string[];
  folder: string;
  output: string;
  declaredIn: string;
  /** Here to be in the key. */
  sources: string[];
  variables: Record<string, string>;
}

export async function runUserCommand(command: UserCommand, job: Job): Promise<void> {
  const { executable, args, folder, output, declaredIn: file, variables } = command;
  if (!statOf(folder)?.isDirectory) {
    throw new BuildError({ file, cause: `program.folder: ${folder} is not a folder`, fix: "Correct the path." });
  }
  const fix = "Put right what it reports. It sees only PATH and the variables named in program.variables.";
  await run(executable, args, { cwd: folder, env: variables, signal: job.signal, blame: { file, fix } });
  if (!statOf(output)?.isFile) {
    const cause = `its command succeeded, but did not write ${output}`;
    throw new BuildError({ file, cause, fix: "Set program.output to the file that the command makes." });
  }
  await Deno.copyFile(output, job.output("program.elf"));
}
