import assert from "node:assert/strict";
import { readElf } from "../../../../targets/3ds/formats/elf.ts";
import { makeRelocatable, relocate } from "../../../../targets/3ds/formats/relocation.ts";
import { Folder } from "../../../support/cli.ts";
import { linkProgram } from "../../../support/n3ds.ts";

async function link(assembly?: string, flags?: string[]) {
  using folder = new Folder();
  return Deno.readFileSync(await linkProgram(folder.root, assembly, flags));
}

Deno.test("a relocated program equals the same one linked at the new address", async () => {
  const assembly = `.section .rodata\n.word value - .\n.rept 70000\n.word value + 4\n.endr\n.data\n.word _start - .`;
  const program = makeRelocatable(readElf(await link(assembly)));
  const moved = readElf(await link(assembly, ["-Wl,-Ttext=0x14000000"])).executable;
  assert.deepEqual(relocate(program, 0x14000000), moved);
  // A run longer than an entry can count goes on in the next.
  assert.deepEqual([...program.tables[2]], [1, 65535, 0, 70000 - 65535]);
});

Deno.test("a program that a 3DSX cannot hold is refused with the reason", async () => {
  const cases: [RegExp, string, string[]?][] = [
    [/without --emit-relocs/, "", []],
    [/stripped/, "", ["-s"]],
    [/MOVW/, ".text\n.arch armv7-a\nmovw r0, #:lower16:value"],
    [/not at an aligned word/, ".data\n.byte 1\n.4byte value"],
    [/points outside/, ".data\n.word low", ["-Wl,--emit-relocs,--defsym=low=16"]],
    [/veneer __f_from_arm/, ".text\n__f_from_arm: nop"],
    [/entry point is 0x100004/, "", ["-Wl,--emit-relocs,-e,0x100004"]],
    [/should start on the page at 0x101000/, "", ["-Wl,--emit-relocs,-Tdata=0x200000"]],
    [/an object file/, "", ["-c"]],
  ];
  for (const [message, assembly, flags] of cases) {
    const elf = await link(assembly, flags);
    assert.throws(() => makeRelocatable(readElf(elf)), message);
  }
});

Deno.test("a file that is cut short, foreign or no ELF is refused", async () => {
  const elf = await link();
  assert.throws(() => readElf(elf.subarray(0, 200)), /ends at byte \d+, but there are 200 bytes/);
  assert.throws(() => readElf(elf.with(18, 62)), /32-bit little-endian ARM/);
  assert.throws(() => readElf(new Uint8Array(100)), /not an ELF/);
});
