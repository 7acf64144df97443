// What an edition file imports, as "doomsmith".
import { n3ds } from "./3ds/target.ts";
import { gameWave } from "./gamewave/target.ts";
import { libretro } from "./libretro/target.ts";
import type { Target } from "./target.ts";
import { web } from "./web/target.ts";

export * from "./edition.ts";
export { gameWave, libretro, n3ds, web };

export const TARGETS: Target[] = [n3ds.target, gameWave.target, libretro.target, web.target];
