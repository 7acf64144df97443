// Runs child processes with no shell and with only the variables that they are given.
import { basename } from "node:path";
import { BuildError, type Problem } from "./errors.ts";

export interface RunOptions {
  cwd?: string;
  /** Added to the few variables that any program needs in order to start. Take the values from the step's inputs. */
  env?: Record<string, string>;
  stdin?: Uint8Array;
  signal?: AbortSignal;
  /** The file to blame and the fix to offer if the program fails. Its own words become the cause. */
  blame?: Omit<Problem, "cause">;
}

/** These say where things are, not what to make. */
const INHERITED: string[] = ["PATH", "PATHEXT", "SystemRoot", "ComSpec", "TMPDIR", "TEMP", "TMP"];
const COMPLAINT_LINES: number = 30;

/** Starts a program with its output and errors piped, for callers that stream. Most want `run`. */
export function spawn(program: string, args: string[], options: RunOptions = {}): Deno.ChildProcess {
  options.signal?.throwIfAborted();
  const inherited = Object.entries(Deno.env.toObject()).filter(([name]) =>
    INHERITED.some((kept) => kept.toUpperCase() === name.toUpperCase())
  );
  const child = new Deno.Command(program, {
    args,
    cwd: options.cwd,
    clearEnv: true,
    env: { ...Object.fromEntries(inherited), LC_ALL: "C", TZ: "UTC", ...options.env },
    stdin: options.stdin ? "piped" : "null",
    stdout: "piped",
    stderr: "piped",
    signal: options.signal,
  }).spawn();
  // A program may stop reading early; its exit status says whether that was a failure.
  if (options.stdin) ReadableStream.from([options.stdin]).pipeTo(child.stdin).catch(() => {});
  return child;
}

/** Runs a program to its end and returns its standard output. A failure is a `BuildError` that quotes it. */
export async function run(program: string, args: string[], options: RunOptions = {}): Promise<Uint8Array> {
  const { success, code, signal, stdout, stderr } = await spawn(program, args, options).output();
  // A cancelled program may exit 0 with its work half done.
  options.signal?.throwIfAborted();
  if (success) return stdout;
  const complaint = new TextDecoder().decode(stderr.length > 0 ? stderr : stdout).trim().split(/\r?\n/);
  const quoted = complaint.slice(-COMPLAINT_LINES).filter(Boolean).map((line) => `\n    ${line}`).join("");
  throw new BuildError({
    file: program,
    fix: "Put right what it reports, and build again.",
    ...options.blame,
    cause: `${basename(program)} ${signal ? `was ended by ${signal}` : `failed with status ${code}`}${quoted}`,
  });
}
