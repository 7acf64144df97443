// Runs the stage, in Deno and as compiled C.
import { fileURLToPath } from "node:url";
import { mixAudio, tickAudio } from "../../../../native/engine/audio/audio.ts";
import { host } from "../../../../native/engine/core/host.ts";
import { type Lumps, wadOf } from "./lumps.ts";
import { sides } from "./signal.ts";
import { fight, setStage } from "./stage.ts";

export const here = (name: string) => fileURLToPath(new URL(name, import.meta.url));

/** Sets the stage with these lumps. What the engine logs is added to the list that is returned. */
export function open(lumps: Lumps | Uint8Array) {
  const bytes = lumps instanceof Uint8Array ? lumps : wadOf(lumps);
  const log: string[] = [];
  Object.assign(host, {
    fileSize: (file: number) => file === 0 ? bytes.length : -1,
    fileName: () => "test.wad",
    readFile: (_: number, offset: number, count: number) => bytes.subarray(offset, offset + count),
    readInto(_: number, offset: number, count: number, into: Uint8Array) {
      into.set(bytes.subarray(offset, offset + count));
      return true;
    },
    log: (line: string) => log.push(line),
  });
  setStage();
  return log;
}

function duringTics(tics: number, rate: number, tic: (number: number) => void) {
  const frames = Math.floor(rate / 35);
  const samples = new Int16Array(2 * frames * tics);
  for (let i = 0; i < tics; i++) {
    tic(i);
    mixAudio(samples.subarray(2 * frames * i), frames, rate);
  }
  return samples;
}

/** Lets time pass, a tic and its sound at a time. */
export function listen(seconds: number, rate = 44100) {
  return sides(duringTics(Math.round(seconds * 35), rate, tickAudio));
}

export const FIGHT_ODDS = 90;

export function hearFight(firstTic: number, tics: number, rate: number) {
  return duringTics(tics, rate, (tic) => fight(firstTic + tic, FIGHT_ODDS));
}
