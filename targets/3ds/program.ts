// The steps that give the engine's ELF. No edition is among their inputs, so one program serves them all.
import { translate, type Variant } from "../../native/compiler/steps.ts";
import { PixelFormat } from "../../native/engine/core/target.ts";
import { lazy, type Ref, source, step, tool } from "../../pipeline/step.ts";
import type { Tool } from "../../pipeline/tools.ts";

export const ARM_GCC: Tool = {
  name: "arm-none-eabi-gcc",
  purpose: "compile the engine for the 3DS",
  versionArguments: ["--version"],
  debianPackage: "gcc-arm-none-eabi",
};

/** The engine draws straight into a 3DS's frame buffer. */
export const ENGINE_VARIANT: Variant = {
  constants: { pixelFormat: PixelFormat.Rgb565, columnOrder: true, handheld: true, wireless: true },
};

export function engineProgram(): Ref {
  const engine = translate({ ...ENGINE_VARIANT, entry: "handheld/main.ts" });
  const code = lazy(import.meta, () => import("./program_actions.ts"));
  const host = source(import.meta.resolve("../../native/hosts/3ds"));
  const gcc = tool(ARM_GCC);
  const objects = [
    step({ name: "3ds:host", code, action: "compileHost", inputs: { gcc, host, engine }, outputs: ["host.o"] })
      .output("host.o"),
    step({ name: "3ds:engine", code, action: "compileEngine", inputs: { gcc, engine }, outputs: ["engine.o"] })
      .output("engine.o"),
  ];
  return step({ name: "3ds:link", code, action: "link", inputs: { gcc, host, objects }, outputs: ["doomsmith.elf"] })
    .output("doomsmith.elf");
}
