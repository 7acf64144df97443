// Finds external programs on PATH, with no shell.
import { delimiter, join } from "node:path";
import { absolute } from "./disk.ts";
import { BuildError } from "./errors.ts";

export interface Tool {
  /** The command, without `.exe`; or a path. */
  name: string;
  /** Completes "it is needed to ...". */
  purpose: string;
  /** Arguments that make it print its version, whatever its exit status. Without them its content is its version. */
  versionArguments?: string[];
  /** The Debian package that provides it. */
  debianPackage?: string;
}

const WINDOWS: boolean = Deno.build.os === "windows";

function isProgram(path: string): boolean {
  try {
    const { isFile, mode } = Deno.statSync(path);
    return isFile && (WINDOWS || ((mode ?? 0) & 0o111) !== 0);
  } catch {
    return false;
  }
}

export function findTool({ name }: Pick<Tool, "name">): string | undefined {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter).filter(Boolean);
  const places = /[\\/]/.test(name) ? [name] : folders.map((folder) => join(folder, name));
  const endings = WINDOWS ? [".exe", ".cmd", ".bat", ""] : [""];
  return places.flatMap((place) => endings.map((ending) => absolute(place + ending))).find(isProgram);
}

export function requireTool(tool: Tool): string {
  const path = findTool(tool);
  if (path !== undefined) return path;
  throw new BuildError({
    file: tool.name,
    cause: `it is not on PATH, and it is needed to ${tool.purpose}`,
    fix: tool.debianPackage === undefined
      ? "Install it, or add its folder to PATH."
      : `Run ./setup, or install it yourself (on Debian and Ubuntu: apt install ${tool.debianPackage}).`,
  });
}
