import assert from "node:assert/strict";
import { beside, nativeTranscript } from "./support.ts";

const entry = beside("traps.ts");
const TRAPS = Deno.readTextFileSync(entry).split("\n").flatMap((line, index) => {
  const [, star, message] = line.match(/; \/\/ (\* )?(.*)/) ?? [];
  return message ? { isMemory: star !== undefined, line: `failed: trap: traps.ts:${index + 1}: ${message}` } : [];
});
const run = { entry, rounds: TRAPS.length, options: ["-fsanitize=undefined", "-fno-sanitize-recover=all"] };

Deno.test("a checked build traps on each broken promise, with its file and line", async () => {
  assert.equal(TRAPS.length, 24);
  const printed = await nativeTranscript({ ...run, checks: "all" });
  assert.deepEqual(printed.slice(0, TRAPS.length), TRAPS.map(({ line }) => line));
});

Deno.test("a build checked for memory safety alone lets arithmetic wrap", async () => {
  const printed = await nativeTranscript({ ...run, checks: "memory" });
  const wrapped = [-2147483648, 2147483647, -2, -2147483648, -2147483648, -1, -32768, 1];
  const expected = TRAPS.map(({ isMemory, line }, index) => isMemory ? line : `survived ${wrapped[index]}`);
  assert.deepEqual(printed.slice(0, TRAPS.length), expected);
});
