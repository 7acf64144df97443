// Chooses where a CIA's boot logo and certificates come from, and remembers them, so that a donor is needed once.
import { join } from "node:path";
import { replaceText, statOf } from "../../pipeline/disk.ts";
import { BuildError } from "../../pipeline/errors.ts";
import { file, lazy, type Ref, step } from "../../pipeline/step.ts";
import { findTool } from "../../pipeline/tools.ts";
import type { BuildContext } from "../target.ts";
import type { Donation } from "./steps/donor.ts";

const code = lazy(import.meta, () => import("./steps/donor.ts"));

/** What is kept of the last donor. */
export interface Kept {
  from: string;
  donation: Donation;
}

export async function findDonor(context: BuildContext): Promise<Ref<Donation> | undefined> {
  const keptPath = join(context.stateFolder, "cia-donor.json");
  const kept = readKept(keptPath);

  async function lift(from: string): Promise<Ref<Donation>> {
    const lifting = step({ name: "3ds:donor", code, action: "liftDonation", inputs: { path: file(from) } });
    const text = JSON.stringify({ from, donation: await context.evaluate(lifting) } satisfies Kept);
    if (text !== JSON.stringify(kept)) {
      Deno.mkdirSync(context.stateFolder, { recursive: true });
      replaceText(keptPath, text);
    }
    return lifting.value;
  }

  const from = context.flags["cia-donor"] as string | undefined ?? kept?.from;
  if (from !== undefined && (statOf(from) || from !== kept?.from)) return await lift(from);
  // The donor has been deleted since.
  if (kept) return step({ name: "3ds:donor", code, action: "recallDonation", inputs: { path: file(keptPath) } }).value;
  const makerom = findTool({ name: "makerom" });
  // Nobody asked for this one, so if it is too old to serve, there is simply no donor.
  return makerom === undefined ? undefined : await lift(makerom).catch((error) => {
    if (error instanceof BuildError) return undefined;
    throw error;
  });
}

/** A record that is missing or damaged is no record: the user is asked for a donor again. */
function readKept(path: string): Kept | undefined {
  try {
    const kept: Kept = JSON.parse(Deno.readTextFileSync(path));
    return kept.donation.logo && kept.donation.certificates ? kept : undefined;
  } catch {
    return undefined;
  }
}
