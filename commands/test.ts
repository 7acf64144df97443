import { join } from "node:path";
import type { Command } from "../pipeline/command.ts";
import { statOf } from "../pipeline/disk.ts";
import { BuildError } from "../pipeline/errors.ts";
import { PROJECT_FOLDER } from "./places.ts";

export function testsFolder(): string {
  const folder = join(PROJECT_FOLDER, "tests");
  if (statOf(folder)) return folder;
  const fix = "Run this command in a clone of the repository.";
  throw new BuildError({ file: folder, cause: "an installed copy has no tests or benchmarks", fix });
}

export const command: Command = {
  operands: ["[PATH...]"],
  details: "Each PATH is a test file or a folder of them; the default is tests/.",
  flags: {
    "filter": { value: "TEXT", help: "Run only the tests whose names hold this text" },
    "fail-fast": { help: "Stop at the first failure" },
  },
  async run(given): Promise<number> {
    const args = [
      // Tests carry no type annotations. The source is checked by `deno check`.
      ...["test", "-A", "--no-check", "--parallel", "--config", join(PROJECT_FOLDER, "deno.json")],
      ...given.texts("filter").map((text) => `--filter=${text}`),
      ...given.has("fail-fast") ? ["--fail-fast"] : [],
      ...given.operands.length > 0 ? given.operands : [testsFolder()],
    ];
    return (await new Deno.Command(Deno.execPath(), { args }).spawn().status).code;
  },
};
