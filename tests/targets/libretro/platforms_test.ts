// Other compilers and processors. Each build of the engine takes a while, so these are `deno task test:platforms`.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { requireTool } from "../../../pipeline/tools.ts";
import { CROSS_PLATFORMS, THIS_MACHINE } from "../../../targets/libretro/platforms.ts";
import { Folder } from "../../support/cli.ts";
import { FREEDOOM1 } from "../../support/native.ts";
import { ALL_SOUND, builtCore, digest, drive } from "./support.ts";

const longer = { ignore: !Deno.env.get("ALL_PLATFORMS") };

function qemu(processor, libraries) {
  const program = requireTool({ name: `qemu-${processor}`, purpose: "run other cores", debianPackage: "qemu-user" });
  return [program, "-L", libraries];
}

async function play(platform, wrapper, frames, state) {
  using folder = new Folder();
  const settings = { ...ALL_SOUND, resolution: "426x200", frames };
  const core = await builtCore(platform);
  const launch = { demo: "DEMO1" };
  const { sound, pictures, saved } = await drive(
    { core, content: FREEDOOM1, folder: folder.root, launch, settings, platform, state },
    wrapper,
  );
  return { saved, digests: [sound, pictures, saved].map(digest) };
}

const OTHERS = {
  "clang": [{ ...THIS_MACHINE, compiler: { ...THIS_MACHINE.compiler, name: "clang" } }, () => []],
  "x86-64 without AVX2": [THIS_MACHINE, () => [...qemu("x86_64", "/"), "-cpu", "qemu64"]],
  "aarch64": [CROSS_PLATFORMS["linux-aarch64"], () => qemu("aarch64", "/usr/aarch64-linux-gnu")],
  "ARMv7": [CROSS_PLATFORMS["linux-armv7"], () => qemu("arm", "/usr/arm-linux-gnueabihf")],
};

for (const [name, [platform, wrapper]] of Object.entries(OTHERS)) {
  Deno.test(`${name} gives the same sound, pictures and states, and takes ours`, longer, async () => {
    const ours = await play(THIS_MACHINE, [], 600);
    assert.deepEqual((await play(platform, wrapper(), 600)).digests, ours.digests);
    const onwards = await play(THIS_MACHINE, [], 400, ours.saved);
    assert.deepEqual((await play(platform, wrapper(), 400, ours.saved)).digests, onwards.digests);
  });
}

Deno.test("the Windows core is a DLL that needs only what Windows has", longer, async () => {
  const library = Buffer.from(Deno.readFileSync(await builtCore(CROSS_PLATFORMS["windows-x64"]))).toString("latin1");
  assert.ok(library.startsWith("MZ") && library.includes("\0retro_unserialize\0"));
  const needed = library.match(/\w[\w-]+\.dll(?=\0)/gi).map((name) => name.toLowerCase());
  assert.deepEqual([...new Set(needed)].sort(), ["kernel32.dll", "msvcrt.dll"]);
});
