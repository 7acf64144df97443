// Boots the engine in this process. It is a singleton, so each boot replaces the last.
import { host } from "../../native/engine/core/host.ts";
import { asBytes } from "../../native/engine/core/intrinsics.ts";
import * as engine from "../../native/engine/main.ts";

export { engine };

const wads = new Map<string, Uint8Array>();

export function freedoomPath(phase: 1 | 2): string {
  return `/usr/share/games/doom/freedoom${phase}.wad`;
}

/** The bytes of a WAD, read once. */
export function wadBytes(path: string): Uint8Array {
  if (!wads.has(path)) wads.set(path, Deno.readFileSync(path));
  return wads.get(path)!;
}

export interface Boot {
  /** Paths or bytes: the game, then its add-ons. Freedoom 1 if left out. */
  files?: (string | Uint8Array)[];
  launch?: Record<string, string | number>;
  options?: Record<string, number>;
  stored?: Map<string, Uint8Array>;
}

/** Returns what the engine logs and stores. */
export function bootEngine({ files = [freedoomPath(1)], launch = {}, options = {}, stored = new Map() }: Boot = {}) {
  const contents = files.map((file) => typeof file === "string" ? wadBytes(file) : file);
  const section = (name: string, values: object) =>
    `[${name}]\n${Object.entries(values).map(([key, value]) => `${key} = ${value}\n`).join("")}`;
  stored.set("launch.ini", new TextEncoder().encode(section("launch", launch) + section("options", options)));
  const log: string[] = [];
  Object.assign(host, {
    fileSize: (file: number) => contents[file]?.length ?? -1,
    fileName: (file: number) => `file${file}.wad`,
    readFile: (file: number, offset: number, count: number) => asBytes(contents[file].subarray(offset, offset + count)),
    readInto(file: number, offset: number, count: number, into: Uint8Array) {
      into.set(contents[file].subarray(offset, offset + count));
      return true;
    },
    load: (name: string) => stored.get(name) ?? null,
    store: (name: string, bytes: Uint8Array, count: number) => Boolean(stored.set(name, bytes.slice(0, count))),
    log: (line: string) => log.push(line),
  });
  engine.boot();
  return { log, stored };
}

export function runTics(count: number): void {
  for (let tic = 0; tic < count && !engine.finished(); tic++) engine.advance(1, 35);
}

/** Holds a control down for some tics, then lets it go for one. */
export function hold(control: engine.Control, tics = 1, device = 0): void {
  engine.setControl(device, control, engine.FULL_TRAVEL);
  runTics(tics);
  engine.setControl(device, control, 0);
  runTics(1);
}
