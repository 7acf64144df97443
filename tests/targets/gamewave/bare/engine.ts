// Runs main.ts on the Lua machine.
import { Buffer } from "node:buffer";
import { fileURLToPath } from "node:url";
import { compileToLua } from "../../../../native/compiler/compile.ts";
import { GAME_WAVE } from "../../../../native/compiler/steps.ts";
import { type Session, storedBytes } from "../../../../native/hosts/headless/session.ts";
import { Machine } from "../../../../targets/gamewave/console/lua/machine.ts";
import type { Table } from "../../../../targets/gamewave/console/lua/table.ts";
import { integer, text, type Value } from "../../../../targets/gamewave/console/lua/values.ts";

let compiled: Uint8Array | undefined;

export function bareChunk() {
  return compiled ??= compileToLua({ ...GAME_WAVE, entry: fileURLToPath(new URL("main.ts", import.meta.url)) });
}

export function bootOnLua(session: Pick<Session, "files" | "stored">, chunk = bareChunk()) {
  const files = session.files.map((path) => Buffer.from(Deno.readFileSync(path).buffer));
  const stored = new Map(storedBytes(session));
  const log: string[] = [];
  const machine = new Machine();
  machine.register("host", {
    fileSize: (file) => files[integer(file)]?.length ?? -1,
    fileName: (file) => session.files[integer(file)],
    readFile: (file, at, count) => files[integer(file)].toString("latin1", integer(at), integer(at) + integer(count)),
    load: (name) => stored.has(text(name)) ? Buffer.from(stored.get(text(name))!).toString("latin1") : undefined,
    store: () => false,
    readInto: () => false,
    log: (line) => void log.push(text(line)),
  });
  const entries = machine.global("entries").value = machine.run(chunk)[0] as Table;
  const call = (name: string, ...values: Value[]) => machine.call(entries.get(name), ...values)[0];
  const frame = () =>
    Uint8Array.from(Buffer.from(call("frameText") as string, "latin1")).filter((_, at) => at % 321 < 320);
  call("boot");
  return { machine, log, call, frame };
}
