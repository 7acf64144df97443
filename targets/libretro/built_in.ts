// The WAD inside the core, as C. It lets the core give headphone sound with nothing but an IWAD.
import { Buffer } from "node:buffer";
import { held, wadPieces } from "../../assets/wad/write.ts";
import { HRTF_LUMP } from "../../native/engine/audio/mix/hrtf_lump.ts";
import type { Job } from "../../pipeline/step.ts";

export function writeBuiltInData({ hrtf }: { hrtf: string | null }, job: Job): void {
  const lumps = hrtf === null ? [] : [held(HRTF_LUMP, Deno.readFileSync(hrtf))];
  const wad = Buffer.concat([...wadPieces("PWAD", lumps)]);
  const lines = [
    "#include <stdint.h>",
    `const uint8_t built_in_wad[] = {${wad.join().replace(/(\d+,){32}/g, "$&\n")}};`,
    "const int32_t built_in_wad_size = sizeof built_in_wad;\n",
  ];
  Deno.writeTextFileSync(job.output("data.c"), lines.join("\n"));
}
