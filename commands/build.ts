import type { Command, Invocation } from "../pipeline/command.ts";
import { BuildError } from "../pipeline/errors.ts";
import { TARGETS } from "../targets/mod.ts";
import { build, type Selection, targetsNamed } from "./building.ts";
import { chooseEdition } from "./editions.ts";
import { BUILD_FLAGS } from "./flags.ts";

export const command: Command = {
  operands: ["EDITION"],
  details: "Without --target, the edition's first target is built.",
  flags: BUILD_FLAGS,
  run: (given) => build(given, oneEdition(given)),
};

/** The edition that the command line names, for the targets that it names. */
export function oneEdition(given: Invocation): Selection {
  return (entries, search, plan) => {
    const entry = chooseEdition(entries, given.operands[0]);
    const { file, source, targets } = entry.edition;
    const name = given.text("target") ?? targets[0].target.name;
    if (targetsNamed(name, targets).length === 0) {
      TARGETS.find((target) => target.name === name)?.admit?.(entry.edition);
      throw new BuildError({ file, cause: `it has no ${name} target`, fix: "Add that target to its targets." });
    }
    if (source.kind === "disc" && given.has("wad")) {
      const fix = "Give --disc-dir instead, or build the iwad edition from that WAD.";
      throw new BuildError({ file, cause: "its game comes from a PlayStation disc, so --wad has no use", fix });
    }
    return plan(entry, search, (targets) => targetsNamed(name, targets));
  };
}
