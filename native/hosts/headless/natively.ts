// Plays a session on a build of host.c, by way of a folder.
import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { spawn } from "../../../pipeline/process.ts";
import { type Outcome, type Session, type Shot, storedBytes, USUAL } from "./session.ts";

export interface NativeOutcome extends Outcome {
  /** The heap's bytes at the end, and all that were ever allocated. Absent if the engine failed. */
  readonly memory?: { readonly live: number; readonly allocated: number };
}

const ENGINE_FAILED = 3;
const PALETTE_BYTES = 1024;

/** Lays a session out in an empty folder, and gives the command line that plays it. */
export function headlessCommand(program: string, session: Session, folder: string): string[] {
  const { files, stored: _, load, ...settings } = session;
  Deno.mkdirSync(join(folder, "stored"), { recursive: true });
  for (const [name, bytes] of storedBytes(session)) Deno.writeFileSync(join(folder, "stored", name), bytes);
  if (load !== undefined) Deno.writeFileSync(join(folder, "snapshot"), load.snapshot);
  const words = Object.entries({ ...USUAL, ...settings, loadAt: load?.at })
    .flatMap(([name, value]) => value === undefined ? [] : `${name}=${Number(value)}`);
  return [program, folder, ...words, "--", ...files];
}

/** `pixelBytes` is the size of a pixel in the build's format. */
export async function playNatively(program: string, session: Session, pixelBytes: number = 1): Promise<NativeOutcome> {
  const folder = Deno.makeTempDirSync({ prefix: "doomsmith-" });
  const read = (name: string): Uint8Array<ArrayBuffer> | undefined =>
    existsSync(join(folder, name)) ? Deno.readFileSync(join(folder, name)) : undefined;
  const text = (bytes: Uint8Array): string => Buffer.from(bytes).toString("latin1");
  try {
    const [, ...words] = headlessCommand(program, session, folder);
    const { code, signal, stdout, stderr } = await spawn(program, words).output();
    if (code !== 0 && code !== ENGINE_FAILED) {
      throw new Error(`the native build ended with ${signal ?? `status ${code}`}: ${text(stderr)}`);
    }
    const { width, height } = { ...USUAL, ...session };
    const [live, allocated] = text(read("memory") ?? new Uint8Array()).split(" ").map(Number);
    const names = [...Deno.readDirSync(join(folder, "stored"))].map(({ name }) => name);
    return {
      log: text(stdout).split(/\r?\n/).slice(0, -1),
      failure: code === 0 ? undefined : new TextDecoder().decode(stderr),
      shots: splitShots(read("shots")!, width * height * pixelBytes),
      sound: new Int16Array(read("sound")!.buffer),
      snapshot: read("saved"),
      stored: Object.fromEntries(names.map((name) => [name, read(join("stored", name))!])),
      memory: code === 0 ? { live, allocated } : undefined,
    };
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

function splitShots(bytes: Uint8Array, frameBytes: number): Shot[] {
  return Array.from({ length: bytes.length / (PALETTE_BYTES + frameBytes) }, (_, index) => {
    const pixelsAt = index * (PALETTE_BYTES + frameBytes) + PALETTE_BYTES;
    const palette = new Int32Array(bytes.slice(pixelsAt - PALETTE_BYTES, pixelsAt).buffer);
    return { pixels: bytes.slice(pixelsAt, pixelsAt + frameBytes), palette };
  });
}
