import { dirname, join, relative } from "node:path";
import { capitalised, type Command } from "../pipeline/command.ts";
import { statOf } from "../pipeline/disk.ts";
import { BuildError, UsageError } from "../pipeline/errors.ts";
import { claimsOf, everyEdition, loadEditions } from "../targets/catalogue.ts";
import type { Edition } from "../targets/edition.ts";
import { editionSchema } from "../targets/schema.ts";
import { chooseEdition, EDITION_FOLDERS, USER_EDITIONS } from "./editions.ts";
import { commandName, PROJECT_FOLDER, shown } from "./places.ts";

/** Above the IDs of our own editions, and far from those of retail games. */
const FIRST_UNIQUE_ID: number = 0xd0100;
const UNIQUE_IDS: number = 0xf00;

/** The search starts at a place that depends on the name, so that variants made in different folders rarely meet. */
function freeUniqueId(id: string, editions: Edition[]): number | undefined {
  const taken = editions.flatMap(claimsOf).filter(([field]) => field === "uniqueId").map(([, value]) => Number(value));
  const start = [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % UNIQUE_IDS, 0);
  return Array.from({ length: UNIQUE_IDS }, (_, index) => FIRST_UNIQUE_ID + (start + index) % UNIQUE_IDS)
    .find((candidate) => !taken.includes(candidate));
}

function importPath({ file }: Edition): string {
  const [prefix, from] = dirname(file) === USER_EDITIONS ? [".", USER_EDITIONS] : ["doomsmith", PROJECT_FOLDER];
  return `${prefix}/${relative(from, file).replaceAll("\\", "/").replace(/[%#?]/g, encodeURIComponent)}`;
}

function checked(field: "id" | "title", value: string): string {
  const { data, error } = editionSchema.shape[field].safeParse(value);
  if (error) {
    throw new UsageError(`${JSON.stringify(value)} cannot be an edition's ${field}: ${error.issues[0].message}.`);
  }
  return data;
}

export const command: Command = {
  operands: ["NAME"],
  details: "The file is editions/NAME.ts in the current folder.",
  flags: {
    from: { value: "EDITION", help: "The edition to extend (default: freedoom2)" },
    title: { value: "TEXT", help: "The title to show (default: made from NAME)" },
  },
  async run(given): Promise<void> {
    const id = checked("id", given.operands[0]);
    const words = id.split(/[_-]+/).map(capitalised);
    const title = checked("title", given.text("title") ?? words.join(" "));
    const entries = await loadEditions(EDITION_FOLDERS);
    const base = chooseEdition(entries, given.text("from") ?? "freedoom2").edition;
    const editions = everyEdition(entries);
    const file = join(USER_EDITIONS, `${id}.ts`);
    const rival = editions.find((edition) => edition.id === id)?.file ?? (statOf(file) && file);
    if (rival) throw new BuildError({ file: rival, cause: `it already has the name ${id}`, fix: "Choose another." });
    const uniqueId = freeUniqueId(id, editions);
    if (!uniqueId) throw new BuildError({ file, cause: "no title ID is free", fix: "Write this edition by hand." });

    const on3ds = base.targets.some(({ target }) => target.name === "3ds");
    const lines = [
      `import { extend${on3ds ? ", n3ds" : ""} } from "doomsmith";`,
      `import base from ${JSON.stringify(importPath(base))};`,
      "",
      "export default extend(base, {",
      `  id: "${id}",`,
      `  title: ${JSON.stringify(title)},`,
      ...base.source.kind === "iwad" ? ['  // addOns: ["../wads/megawad.wad"],'] : [],
      ...on3ds ? [`  targets: [n3ds({ uniqueId: 0x${uniqueId.toString(16)} })],`] : [],
      "});",
    ];
    Deno.mkdirSync(USER_EDITIONS, { recursive: true });
    Deno.writeTextFileSync(file, `${lines.join("\n")}\n`, { createNew: true });
    console.log("%s", shown(file));
    console.error(`Edit it, then build it with: ${commandName("build")} ${id}`);
  },
};
