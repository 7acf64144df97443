// What a core can be compiled for, and with what.
import { C_COMPILER } from "../../native/hosts/headless/steps.ts";
import type { Tool } from "../../pipeline/tools.ts";

export interface Platform {
  compiler: Tool;
  system: "linux" | "darwin" | "windows";
  /** For the compiler, besides those of every platform. */
  options: string[];
}

function cross(prefix: string, debianPackage: string, system: Platform["system"], ...options: string[]): Platform {
  const compiler = { ...C_COMPILER, name: `${prefix}-gcc`, purpose: "compile the core for another machine" };
  return { compiler: { ...compiler, debianPackage }, system, options };
}

/** The host has these loops for x86-64. */
const X86_64: string[] = ["drawWallRun", "drawPostRun", "drawFlatRun", "resampleBlock"].map((loop) =>
  `-DREPLACE_${loop}`
);

const { os, arch } = Deno.build;

/** MinGW has no `cc`. */
export const THIS_MACHINE: Platform = {
  compiler: os === "windows" ? { ...C_COMPILER, name: "gcc" } : C_COMPILER,
  system: os === "windows" || os === "darwin" ? os : "linux",
  options: arch === "x86_64" ? X86_64 : [],
};

export const CROSS_PLATFORMS: Record<string, Platform> = {
  "linux-aarch64": cross("aarch64-linux-gnu", "crossbuild-essential-arm64", "linux"),
  "linux-armv7": cross("arm-linux-gnueabihf", "crossbuild-essential-armhf", "linux", "-D_FILE_OFFSET_BITS=64"),
  "windows-x64": cross("x86_64-w64-mingw32", "gcc-mingw-w64-x86-64", "windows", ...X86_64),
};

export function coreFileName({ system }: Platform): string {
  return `doomsmith_libretro.${{ linux: "so", darwin: "dylib", windows: "dll" }[system]}`;
}
