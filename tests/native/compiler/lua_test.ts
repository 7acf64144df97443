import assert from "node:assert/strict";
import { beside, luaTranscript, PROGRAMS, transcript } from "./support.ts";

for (const name of PROGRAMS) {
  const entry = beside(`programs/${name}`);
  Deno.test(`${name} prints the same as bytecode as in Deno, with its arrays packed or not`, async () => {
    const expected = await transcript(entry);
    assert.deepEqual(luaTranscript({ entry }), expected);
    assert.deepEqual(luaTranscript({ entry, packed: { files: [name], from: 1 } }), expected);
  });
}
