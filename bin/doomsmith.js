#!/usr/bin/env node
// The command that npm installs. It starts the pipeline, in the current folder, on the Deno that came with it.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const project = fileURLToPath(new URL("..", import.meta.url));
// package.json lists Deno as optional only so that Deno, which reads that file too, does not download itself.
const launcher = createRequire(import.meta.url).resolve("deno/bin.cjs");
const binary = join(dirname(launcher), process.platform === "win32" ? "deno.exe" : "deno");
// Where install scripts are turned off, Deno's own launcher puts the binary in place on its first run.
const [program, ...first] = existsSync(binary) ? [binary] : [process.execPath, launcher];

// The project's folder may be read-only, so no lock file is written there; deno.json pins each version.
const run = ["run", "-A", "--no-lock", "--config", join(project, "deno.json"), join(project, "pipeline.ts")];
const child = spawn(program, [...first, ...run, ...process.argv.slice(2)], { stdio: "inherit" });
// On Windows the console gives the child Ctrl-C itself, and kill() would give it no time to stop.
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => process.platform === "win32" || child.kill(signal));
}
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
