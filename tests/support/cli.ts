// Runs the command line as a user would, in a folder of the test's own.
import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { ownCommandLine } from "../../commands/places.ts";

export interface Ending {
  code: number;
  stdout: string;
  stderr: string;
}

export interface Where {
  cwd: string;
  env?: Record<string, string>;
}

export function start([program, ...args]: string[], { cwd, env }: Where): Deno.ChildProcess {
  env = { NO_COLOR: "1", PSYDOOM_ROM_ROOT: "", ...env };
  return new Deno.Command(program, { args, cwd, env, stdin: "null", stdout: "piped", stderr: "piped" }).spawn();
}

export async function ending(child: Deno.ChildProcess): Promise<Ending> {
  const { code, stdout, stderr } = await child.output();
  return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
}

export function doomsmith(args: string[], where: Where): Promise<Ending> {
  return ending(start(ownCommandLine(args), where));
}

/** Standard output, from a command that must succeed. */
export function succeeded({ code, stdout, stderr }: Ending): string {
  assert.equal(code, 0, stderr);
  return stdout;
}

/** Bad input: status 1, a file, a cause and a fix, and no stack trace. */
export function assertRefused({ code, stderr }: Ending, ...patterns: RegExp[]): void {
  assert.equal(code, 1, stderr);
  assert.match(stderr, /^error: .+: [^]+\n {2}fix: \S/m);
  assert.doesNotMatch(stderr, /^\s+at /m);
  for (const pattern of patterns) assert.match(stderr, pattern);
}

/** A temporary folder, with spaces and an accent in its name, that is deleted when disposed of. */
export class Folder implements Disposable {
  readonly root: string = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "doom smïth " }));

  path(name: string): string {
    return join(this.root, name);
  }

  write(name: string, content: string | Uint8Array): string {
    Deno.mkdirSync(dirname(this.path(name)), { recursive: true });
    Deno.writeFileSync(this.path(name), typeof content === "string" ? new TextEncoder().encode(content) : content);
    return this.path(name);
  }

  read(name: string): string {
    return Deno.readTextFileSync(this.path(name));
  }

  [Symbol.dispose](): void {
    Deno.removeSync(this.root, { recursive: true });
  }
}

/** Waits for something that another process does. The limit only keeps a broken test from hanging. */
export async function until(happened: () => unknown): Promise<void> {
  for (const limit = Date.now() + 120_000; !await happened();) {
    assert.ok(Date.now() < limit, `never happened: ${happened}`);
    await new Promise((wake) => setTimeout(wake, 10));
  }
}
