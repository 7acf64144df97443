// The shared demos, each with the trace of the original's playing of it.
import assert from "node:assert/strict";
import type { Outcome, Session } from "../../native/hosts/headless/session.ts";
import { FREEDOOM1, FREEDOOM2, playback, traceLines } from "./native.ts";
import { sharedData } from "./shared.ts";

interface Demo {
  name: string;
  demo: string | null;
  lump: string | null;
  iwad: string;
  pwad: string | null;
  trace: string;
  every: number;
}

const inFolder = (path: string) => sharedData(`demos/${path}`);

/** Plays the demos whose names match, and returns how many there were. */
export async function checkDemos(
  names: RegExp,
  play: (session: Session) => Outcome | Promise<Outcome>,
  reloadEvery?: number,
) {
  const all: Demo[] = JSON.parse(Deno.readTextFileSync(inFolder("index.json"))).demos;
  const chosen = all.filter(({ name }) => names.test(name));
  for (const { name, demo, lump, iwad, pwad, trace, every } of chosen) {
    const { log, failure } = await play({
      files: [iwad === "freedoom1.wad" ? FREEDOOM1 : FREEDOOM2, ...pwad ? [inFolder(pwad)] : []],
      stored: playback({ demo: lump ?? Deno.readFileSync(inFolder(demo!)), every, reloadEvery }),
    });
    assert.equal(failure, undefined, `${name}: ${failure}`);
    const expected = Deno.readTextFileSync(inFolder(trace)).trimEnd().split("\n");
    const lines = traceLines(log);
    for (const [i, line] of expected.entries()) assert.equal(`${name}: ${lines[i]}`, `${name}: ${line}`);
    assert.equal(lines.length, expected.length, name);
  }
  return chosen.length;
}
