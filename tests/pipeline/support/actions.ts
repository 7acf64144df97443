// Small actions for testing the runner. A gate holds one at a known point, so that no test depends on timing.
import { appendFileSync, existsSync } from "node:fs";
import { BuildError } from "../../../pipeline/errors.ts";
import { run } from "../../../pipeline/process.ts";

async function pass(gate, job) {
  if (!gate) return;
  appendFileSync(`${gate}.reached`, "x");
  while (!existsSync(`${gate}.open`) && !job.signal.aborted) await new Promise((wake) => setTimeout(wake, 5));
}

/** Joins files, in capitals, written in two parts. */
export async function shout({ from, suffix = "", before, between, warning }, job) {
  await pass(before, job);
  const text = from.map((path) => Deno.readTextFileSync(path)).join("").toUpperCase() + suffix;
  Deno.writeTextFileSync(job.output("text"), text.slice(0, 1));
  await pass(between, job);
  appendFileSync(job.output("text"), text.slice(1));
  if (warning) job.warn(warning);
  return text.length;
}

/** A folder with a file for each word. */
export function split({ from }, job) {
  Deno.mkdirSync(`${job.output("words")}/empty`, { recursive: true });
  for (const word of Deno.readTextFileSync(from).split(" ")) {
    Deno.writeTextFileSync(`${job.output("words")}/${word}`, word, { mode: 0o755 });
  }
}

export function fill({ bytes, seed }, job) {
  Deno.writeFileSync(job.output("text"), new Uint8Array(bytes).fill(Deno.readFileSync(seed)[0]));
}

export async function child({ program, args, env, swallow }, job) {
  const output = run(program, args, { env, signal: job.signal });
  Deno.writeFileSync(job.output("text"), await (swallow ? output.catch(() => new Uint8Array()) : output));
}

export async function refuse({ before }, job) {
  await pass(before, job);
  throw new BuildError({ file: "bad.txt", cause: "it is bad", fix: "Mend it." });
}

export function spin({ gate }) {
  appendFileSync(`${gate}.reached`, "x");
  for (;;);
}

export function scribble({ from }, job) {
  appendFileSync(from, "more");
  Deno.writeTextFileSync(job.output("text"), "");
}

export function idle() {}

export function delegate({ number }, job) {
  const port = job.startWorker(new URL("./helper.ts", import.meta.url));
  port.postMessage(number);
  return new Promise((answer) => port.onmessage = ({ data }) => answer(data));
}
