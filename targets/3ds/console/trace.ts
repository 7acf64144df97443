// Plays a demo on the program that ships, which has no test mode. While the engine traces, it runs every tic that is
// due, so the console's clock is made to leap and hardly any frames are drawn.
import type { Picture } from "../../../assets/art/picture.ts";
import { fileSource } from "../formats/source.ts";
import { TestConsole } from "./console.ts";
import { TEST_FOLDER, testContents, testPackage } from "./package.ts";
import { SdCard } from "./sd_card.ts";

export interface Trace {
  /** The path of the output of `engineProgram`. */
  elf: string;
  /** Paths: the pack or an IWAD, and then any add-ons. */
  files: string[];
  /** What `host.load` finds: launch.ini, and a demo. */
  stored: Record<string, Uint8Array | string>;
  /** Gets each line of launch.log as it is written. */
  log(line: string): void;
}

export interface TraceEnding {
  /** The engine's message, if it failed. */
  failure?: string;
  /** The top screen after the last tic. */
  shot: Picture;
}

/** The most that the host passes on to the engine at once. */
const LONGEST_LEAP_SECONDS: number = 10;
const [LOG, FAILURE]: string[] = [`${TEST_FOLDER}/launch.log`, "error: "];

export function traceOn3ds({ elf, files, stored, log }: Trace): TraceEnding {
  const card = new SdCard();
  for (const [name, contents] of Object.entries(stored)) card.put(`${TEST_FOLDER}/${name}`, contents);
  using handheld = new TestConsole(testPackage(Deno.readFileSync(elf), testContents(files.map(fileSource))), { card });
  let shot = handheld.screenshot();
  for (let logged = 0; !handheld.ended;) {
    const { frames, seconds } = handheld;
    handheld.leap(LONGEST_LEAP_SECONDS);
    handheld.runUntil(() => handheld.ended || handheld.frames > frames || handheld.seconds > seconds + 0.05);
    if (handheld.frames > frames) shot = handheld.screenshot();
    const written = card.bytes(LOG, logged) ?? new Uint8Array();
    logged += written.length;
    const lines = new TextDecoder("latin1").decode(written).split("\n").slice(0, -1);
    for (const [index, line] of lines.entries()) {
      // An error may have several lines, and nothing follows it.
      if (line.startsWith(FAILURE)) return { failure: lines.slice(index).join("\n").slice(FAILURE.length), shot };
      log(line);
    }
  }
  return { shot };
}
