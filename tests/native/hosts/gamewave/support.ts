// Joins the host's own TypeScript to a test console, with no bytecode between them.
import { Buffer } from "node:buffer";
import * as libraries from "../../../../native/hosts/gamewave/console.ts";
import { lua } from "../../../../native/hosts/gamewave/lua.ts";
import { GameWave } from "../../../../targets/gamewave/console/console.ts";

export function connect(files = [], model = {}) {
  const wave = new GameWave(files, model);
  let results = [];
  for (const [name, library] of Object.entries(wave.libraries)) {
    for (const [key, call] of Object.entries(name in libraries ? library : {})) {
      libraries[name][key] = (...values) => {
        results = [call(...values)].flat();
        return key === "ToStringRange" ? Buffer.from(results[0], "latin1") : results[0] ?? null;
      };
    }
  }
  Object.assign(lua, { secondNumber: () => results[1], thirdNumber: () => results[2], secondFlag: () => !!results[1] });
  return wave;
}
