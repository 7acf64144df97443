import { compileToC, saveC } from "../../../../native/compiler/compile.ts";
import type { Checks } from "../../../../native/compiler/c/unit.ts";
import { run } from "../../../../pipeline/process.ts";
import { here } from "./support.ts";

/** Writes the stage's engine.c into `folder`, builds scene.c with it, and returns the program's path. */
export async function buildScene(folder: string, checks: Checks) {
  saveC(compileToC({ entry: here("scene.ts"), checks }), folder);
  const flags = ["-std=gnu11", checks === "none" ? "-O2" : "-O1", "-Wall", "-Wextra", "-Werror", "-I."];
  await run("gcc", [...flags, "engine.c", here("scene.c"), "-o", "scene"], { cwd: folder });
  return `${folder}/scene`;
}
