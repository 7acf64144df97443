import assert from "node:assert/strict";
import { TestConsole } from "../../../../targets/3ds/console/console.ts";
import { testContents } from "../../../../targets/3ds/console/package.ts";
import { sourceOf } from "../../../../targets/3ds/formats/source.ts";
import { homebrew, logOf, standInBuilder } from "../../../targets/3ds/console/support.ts";

Deno.test("the allocator and the memory functions survive random use", async () => {
  using builder = await standInBuilder();
  const elf = await builder.build("game.c", () => Deno.readTextFileSync(new URL("library_check.c", import.meta.url)));
  using handheld = new TestConsole(homebrew(elf, testContents([sourceOf(new Uint8Array(1))], { heapMiB: 5 })));
  handheld.runUntil(() => handheld.ended);
  assert.match(logOf(handheld), /\nheap good\nbytes good\n/);
});
