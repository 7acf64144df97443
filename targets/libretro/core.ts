// Declares the steps that make the core. They are the same for every edition.
import { hrtfLump, KEMAR, MYSOFA2JSON } from "../../assets/sound/hrtf_plan.ts";
import { translate } from "../../native/compiler/steps.ts";
import { statOf } from "../../pipeline/disk.ts";
import { lazy, type Ref, source, step, tool } from "../../pipeline/step.ts";
import { findTool } from "../../pipeline/tools.ts";
import type { Platform } from "./platforms.ts";

/** PixelFormat.Xrgb8888. Planning loads none of the engine. */
const XRGB8888: number = 2;

const code = lazy(import.meta, () => import("./actions.ts"));

/** Whether this machine has what the responses for headphones are made from. */
export function canBakeHrtf(): boolean {
  return statOf(KEMAR) !== undefined && findTool(MYSOFA2JSON) !== undefined;
}

/** The folder of the engine's C. */
export function coreEngine(): Ref {
  return translate({ entry: "frontend.ts", constants: { pixelFormat: XRGB8888, columnOrder: true } });
}

/** The shared library. The engine is compiled apart, since it takes far longer than the rest. */
export function coreLibrary(platform: Platform): Ref {
  const { system, options } = platform;
  const build = { compiler: tool(platform.compiler), system, options, engine: coreEngine() };
  const object = step({
    name: `libretro:${platform.compiler.name}:engine`,
    code,
    action: "compileEngine",
    inputs: build,
    outputs: ["engine.o"],
  }).output("engine.o");
  const data = step({
    name: "libretro:data",
    code: lazy(import.meta, () => import("./built_in.ts")),
    action: "writeBuiltInData",
    inputs: { hrtf: canBakeHrtf() ? hrtfLump() : null },
    outputs: ["data.c"],
  }).output("data.c");
  return step({
    name: `libretro:${platform.compiler.name}:core`,
    code,
    action: "linkCore",
    inputs: { ...build, object, data, host: source(import.meta.resolve("../../native/hosts/libretro")) },
    outputs: ["core.lib"],
  }).output("core.lib");
}

export function coreInfo(): Ref {
  return step({ name: "libretro:info", code, action: "writeInfo", inputs: {}, outputs: ["core.info"] })
    .output("core.info");
}
