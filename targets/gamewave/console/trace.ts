// Plays a demo on the test console, from a disc that has no sound.
import { Pace, wadName } from "../../../native/hosts/gamewave/disc.ts";
import { type Session, storedBytes } from "../../../native/hosts/headless/session.ts";
import { bootFiles } from "../steps/disc.ts";
import type { Files } from "../steps/folders.ts";
import { paletteFonts } from "../steps/fonts.ts";
import { GameWave, type Model } from "./console.ts";
import { Fault } from "./lua/values.ts";

const FAILURE = "failed ";

/** Everything that a session stores is offered from the disc, so its names must begin with `launch.`. */
export function silentDisc(program: string, session: Session, pace: Pace): Files {
  const wads = [...session.files];
  const { files: fonts, remap } = paletteFonts(wads, "655");
  const host = { pace, volumeLevels: 0, pixelFormat: "655", saveName: "trace", remap } as const;
  return bootFiles({ title: "Trace", program, wads, fonts, host, launchFiles: storedBytes(session) });
}

export interface Traced {
  wave: GameWave;
  log: string[];
  failure?: string;
}

/** Afterwards the console's screen shows the last tic. */
export function traceOnGameWave(program: string, session: Session, model?: Model): Traced {
  const wave = new GameWave(silentDisc(program, session, Pace.Traced), model);
  const { log, screen } = wave;
  const hasFailed = (): boolean => log.at(-1)?.startsWith(FAILURE) ?? false;
  try {
    wave.run([() => screen.scenes > 0 || hasFailed()].values());
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { wave, log, failure: `${error.message}\nA Game Wave cannot play this. Trace it with another --on.` };
  }
  if (!hasFailed()) return { wave, log };
  // The program knows the files by their names on the disc.
  const message = log.pop()!.slice(FAILURE.length);
  const file = session.files.findIndex((_, file) => message.startsWith(`${wadName(file)}: `));
  return { wave, log, failure: file < 0 ? message : session.files[file] + message.slice(wadName(file).length) };
}
