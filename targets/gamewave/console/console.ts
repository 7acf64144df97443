// A strict Game Wave for tests. It has the calls whose behaviour is known and that a disc of ours has a use for, and
// it stops at anything that a console might not survive. Time is counted from the work done, so runs repeat exactly.
import { DIZ_PATH, programOfDiz } from "../formats/diz.ts";
import type { Files as DiscFiles } from "../steps/folders.ts";
import { Disc } from "./disc.ts";
import { BIT, ZMATH } from "./libraries/arithmetic.ts";
import { Buffers } from "./libraries/buffers.ts";
import { int } from "./libraries/checks.ts";
import { Eeprom, eepromLibrary } from "./libraries/eeprom.ts";
import { Files } from "./libraries/files.ts";
import { Remotes } from "./libraries/remotes.ts";
import { Screen } from "./libraries/screen.ts";
import { Effects, Movies } from "./libraries/sound.ts";
import { type Library, Machine } from "./lua/machine.ts";
import { Fault, text } from "./lua/values.ts";

export const MEMORY_LIMIT: number = 8 << 20;

export interface Model {
  eeprom?: Eeprom;
  /** Millions of MIPS instructions a second. A console is thought to do 50 to 100. */
  speed?: number;
  /** How often a held button repeats: Infinity for never. */
  repeatMs?: number;
  hasBit?: boolean;
  memoryLimit?: number;
}

/** What the player does. It yields what it is waiting for, and the power goes off when it ends. */
export type Script = Iterator<() => boolean, void>;

class PowerOff extends Error {}

export class GameWave {
  readonly machine: Machine;
  readonly screen: Screen;
  readonly effects: Effects;
  readonly movies: Movies;
  readonly remotes: Remotes;
  readonly eeprom: Eeprom;
  readonly libraries: Readonly<Record<string, Library>>;
  readonly log: string[] = [];
  isTrayOpen: boolean = false;
  private readonly disc: Disc;
  private readonly speed: number;
  private sleptMs: number = 0;
  private script: Script | undefined;
  private awaited: () => boolean = () => true;

  constructor(files: DiscFiles, model: Model = {}) {
    const { eeprom = new Eeprom(), speed = 75, repeatMs = 100, hasBit = false, memoryLimit = MEMORY_LIMIT } = model;
    const now = (): number => this.now();
    const poll = (): void => this.poll();
    this.disc = new Disc(files);
    this.speed = speed;
    this.eeprom = eeprom;
    this.machine = new Machine({ memoryLimit });
    const buffers = new Buffers(this.machine.heap);
    const drive = new Files(this.disc, buffers);
    this.screen = new Screen(this.machine, drive, poll);
    this.effects = new Effects(this.machine.heap, drive, now);
    this.movies = new Movies(this.disc);
    this.remotes = new Remotes(now, repeatMs, poll);
    this.libraries = {
      rm: drive.rm,
      zfile: drive.zfile,
      pointer: buffers.library,
      font: this.screen.font,
      text: this.screen.text,
      gl: this.screen.gl,
      iframe: { Clear: () => {} },
      audio: this.effects.library,
      movie: this.movies.library,
      input: this.remotes.library,
      eeprom: eepromLibrary(eeprom, buffers),
      time: { GetRealTime: () => now() | 0, Sleep: (ms) => (this.sleptMs += int(ms), poll()) },
      log: { PrintLine: (line) => (this.log.push(text(line)), poll()) },
      engine: { OpenTray: () => (this.isTrayOpen = true, poll()) },
      zmath: ZMATH,
      ...hasBit && { bit: BIT },
    };
    for (const [name, library] of Object.entries(this.libraries)) this.machine.register(name, library);
  }

  /** In milliseconds since the power came on. */
  now(): number {
    return this.sleptMs + this.machine.cost / (1000 * this.speed);
  }

  /** For a script to yield. */
  after(ms: number): () => boolean {
    const end = this.now() + ms;
    return () => this.now() >= end;
  }

  /** Boots the disc and runs it until the script ends. `start` is another way to run its program. */
  run(script: Script, start: () => void = () => this.boot()): void {
    this.script = script;
    try {
      start();
    } catch (error) {
      if (error instanceof PowerOff) return;
      throw error;
    }
    throw new Fault("the program has returned");
  }

  private boot(): void {
    const diz = this.disc.read(DIZ_PATH);
    const program = diz && this.disc.read(programOfDiz(diz) ?? "");
    if (!program) throw new Fault(`${DIZ_PATH} is missing, or names no program on the disc`);
    this.machine.run(program);
  }

  /** The script has its turn whenever the program shows, logs or waits for something. */
  private poll(): void {
    while (this.script && this.awaited()) {
      const { done, value } = this.script.next();
      if (done) throw new PowerOff();
      this.awaited = value;
    }
  }
}
