// Plays a session on the engine's own TypeScript. It is the twin of host.c, call for call.
import { Buffer } from "node:buffer";
import { readAt } from "../../../pipeline/disk.ts";
import { type Host, host } from "../../engine/core/host.ts";
import { asBytes, type Bytes, EngineFailure } from "../../engine/core/intrinsics.ts";
import { Pixels } from "../../engine/core/target.ts";
import * as engine from "../../engine/main.ts";
import { type Outcome, type Session, type Shot, SNAPSHOT_REFUSED, storedBytes, USUAL } from "./session.ts";

/** Supplies the engine with data files and an in-memory store until it is disposed of. */
export class HeadlessHost {
  readonly log: string[] = [];
  readonly stored: Map<string, Uint8Array>;
  private readonly files: Deno.FsFile[];

  constructor(session: Pick<Session, "files" | "stored">) {
    this.stored = new Map(storedBytes(session));
    this.files = session.files.map((path) => Deno.openSync(path));
    const methods: Host = {
      fileSize: (file) => file < this.files.length ? Math.min(this.files[file].statSync().size, 0x7fffffff) : -1,
      fileName: (file) => session.files[file],
      readFile: (file, offset, count) => this.read(file, offset, count),
      readInto: (file, offset, count, into) => this.fill(file, offset, into.subarray(0, count)),
      load: (name) => this.stored.has(name) ? asBytes(this.stored.get(name)!) : null,
      store: (name, bytes, count) => this.stored.set(name, bytes.slice(0, count)).has(name),
      log: (line) => void this.log.push(line),
    };
    Object.assign(host, methods);
  }

  [Symbol.dispose](): void {
    for (const file of this.files) file.close();
  }

  private read(file: number, offset: number, count: number): Bytes | null {
    const bytes = new Uint8Array(count);
    return this.fill(file, offset, bytes) ? asBytes(bytes) : null;
  }

  private fill(file: number, offset: number, bytes: Uint8Array): boolean {
    return readAt(this.files[file], offset, bytes) === bytes.length;
  }
}

export function playInDeno(session: Session): Outcome {
  const { frames, frameRate, width, height, sampleRate = 0, shotEvery, load } = { ...USUAL, ...session };
  using headless = new HeadlessHost(session);
  const pixels = new Pixels(width * height);
  const shots: Shot[] = [];
  const sound: Uint8Array[] = [];
  let snapshot: Uint8Array | undefined;
  let failure: string | undefined;

  function shoot(): void {
    const palette = Int32Array.from({ length: 256 }, (_, index) => engine.paletteColour(index));
    shots.push({ pixels: new Uint8Array(pixels.slice().buffer), palette });
  }

  function mix(frame: number): void {
    const count = Math.floor(frame * sampleRate / frameRate) - Math.floor((frame - 1) * sampleRate / frameRate);
    const samples = new Int16Array(2 * count);
    engine.mix(samples, count, sampleRate);
    sound.push(new Uint8Array(samples.buffer));
  }

  try {
    engine.boot();
    engine.resize(width, height);
    for (let frame = 0;;) {
      if (frame === session.saveAt) {
        const into = new Uint8Array(engine.snapshotLimit());
        snapshot = into.slice(0, engine.saveSnapshot(into));
      }
      if (frame === load?.at && !engine.loadSnapshot(asBytes(load.snapshot))) throw new EngineFailure(SNAPSHOT_REFUSED);
      if (frame++ === frames || engine.finished()) break;
      engine.advance(1, frameRate);
      const isShot = shotEvery !== undefined && frame % shotEvery === 0;
      if (session.draw || isShot) engine.draw(pixels);
      if (isShot) shoot();
      if (sampleRate > 0) mix(frame);
    }
    if (session.shot) {
      engine.draw(pixels);
      shoot();
    }
  } catch (error) {
    if (!(error instanceof EngineFailure)) throw error;
    failure = error.message;
  }
  const samples = new Int16Array(new Uint8Array(Buffer.concat(sound)).buffer);
  return { log: headless.log, failure, shots, sound: samples, snapshot, stored: Object.fromEntries(headless.stored) };
}
