import { CHDMAN, FFMPEG } from "../assets/tools.ts";
import { type Command, type Invocation, table } from "../pipeline/command.ts";
import { inPlainWords } from "../pipeline/disk.ts";
import { BuildError } from "../pipeline/errors.ts";
import { spawn } from "../pipeline/process.ts";
import { findTool, requireTool, type Tool } from "../pipeline/tools.ts";
import { TARGETS } from "../targets/mod.ts";
import { BUILD_FLAGS, pickFlags, SETTINGS } from "./flags.ts";
import { listEditions } from "./list.ts";
import { withSettings } from "./settings.ts";

interface Finding {
  /** Something `absent` only narrows what can be built. */
  status: "ok" | "absent" | "problem";
  subject: string;
  detail: string;
}

/** Needed only for some rips. */
const OPTIONAL_TOOLS: Tool[] = [CHDMAN];

async function attempt(subject: string, check: () => Promise<Finding[]>): Promise<Finding[]> {
  try {
    return await check();
  } catch (thrown) {
    const error = inPlainWords(thrown, subject);
    if (!(error instanceof BuildError)) throw error;
    const { file, cause, fix } = error.problem;
    return [{ status: "problem", subject, detail: `${file === subject ? "" : `${file}: `}${cause}. ${fix}` }];
  }
}

async function checkTool(tool: Tool): Promise<Finding[]> {
  if (OPTIONAL_TOOLS.includes(tool) && !findTool(tool)) {
    const detail = `it is needed only to ${tool.purpose} (Debian: ${tool.debianPackage})`;
    return [{ status: "absent", subject: tool.name, detail }];
  }
  const path = requireTool(tool);
  const output = tool.versionArguments && await spawn(path, tool.versionArguments).output();
  const version = /\d+\.\d+[\w.]*/.exec(new TextDecoder().decode(output?.stdout))?.[0];
  if (output && !version) {
    throw new BuildError({ file: path, cause: "it does not print its version", fix: "Install it again." });
  }
  return [{ status: "ok", subject: tool.name, detail: version ? `${version} at ${path}` : path }];
}

async function checkSettingsAndData(given: Invocation): Promise<Finding[]> {
  const options = await withSettings(given);
  const remembered = SETTINGS.filter((name) => BUILD_FLAGS[name].remember).map((name): Finding => {
    const value = options.text(name);
    return { status: value ? "ok" : "absent", subject: `--${name}`, detail: value ?? "none is remembered" };
  });
  const editions = await attempt("editions", async () =>
    (await listEditions(options))
      .map(({ id, found, data }): Finding => ({ status: found ? "ok" : "absent", subject: id, detail: data })));
  return [...remembered, ...editions];
}

export const command: Command = {
  operands: [],
  details: "Exits 1 if a problem would stop every build. What is merely absent narrows what can be built.",
  flags: pickFlags("disc-dir", "wad", "cache-dir", "json"),
  async run(given): Promise<number> {
    const tools = new Map(
      [FFMPEG, ...TARGETS.flatMap(({ tools }) => tools ?? []), ...OPTIONAL_TOOLS].map((tool) => [tool.name, tool]),
    );
    const findings: Finding[] = [
      { status: "ok", subject: "deno", detail: `${Deno.version.deno} at ${Deno.execPath()}` },
      ...(await Promise.all([
        ...tools.values().map((tool) => attempt(tool.name, () => checkTool(tool))),
        attempt("settings", () => checkSettingsAndData(given)),
      ])).flat(),
    ];
    const rows = findings.map(({ status, subject, detail }) => [status, subject, detail]);
    console.log("%s", given.has("json") ? JSON.stringify(findings, null, 2) : table(rows));
    return findings.some(({ status }) => status === "problem") ? 1 : 0;
  },
};
