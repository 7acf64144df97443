// Repeats a build whenever something that it looked at changes.
// Each build is a new process, so edited code is loaded afresh, and it makes the ordinary checks: the watcher only
// decides when. It polls, because change events miss moved folders and network disks.
import { join } from "node:path";
import { remove, statOf } from "./disk.ts";
import { lookAt, type Sightings } from "./files.ts";

const REPORT_VARIABLE: string = "PIPELINE_WATCH_REPORT";
const POLL_MS: number = 250;

export function isWatched(): boolean {
  return Deno.env.has(REPORT_VARIABLE);
}

/** Called by a build as it ends, well or badly. */
export function tellWatcher(sightings: Sightings): void {
  if (isWatched()) Deno.writeTextFileSync(Deno.env.get(REPORT_VARIABLE)!, JSON.stringify([...sightings]));
}

async function nextChange(sightings: Sightings, signal: AbortSignal): Promise<string> {
  for (;;) {
    await new Promise((wake) => setTimeout(wake, POLL_MS));
    signal.throwIfAborted();
    for (const [path, seen] of sightings) if (lookAt(path) !== seen) return path;
  }
}

/** Runs until `signal` fires. Returns the build's status if it fails before it has looked at anything. */
export async function watch([program, ...args]: string[], signal: AbortSignal): Promise<number> {
  const folder = await Deno.makeTempDir();
  const report = join(folder, "report.json");
  let known: string[] = [];
  try {
    for (;;) {
      // A build that fails early has not looked at everything, so what earlier ones saw is watched too.
      const sightings: Sightings = new Map(known.map((path) => [path, lookAt(path)]));
      remove(report);
      const env = { [REPORT_VARIABLE]: report };
      const { code } = await new Deno.Command(program, { args, env, signal }).spawn().status;
      signal.throwIfAborted();
      if (code === 0) sightings.clear();
      if (statOf(report)) {
        for (const [path, seen] of JSON.parse(Deno.readTextFileSync(report))) sightings.set(path, seen);
      }
      if (sightings.size === 0) return code;
      known = [...sightings.keys()];
      console.error("Watching for changes. Ctrl-C stops.");
      console.error("\n%s changed", await nextChange(sightings, signal));
    }
  } finally {
    remove(folder);
  }
}
