import { extname } from "node:path";
import { type Command, table } from "../pipeline/command.ts";
import { statOf } from "../pipeline/disk.ts";
import { BuildError } from "../pipeline/errors.ts";
import { isRecord } from "../pipeline/records.ts";

type Inspector = (path: string) => object | Promise<object>;

/** A file is known by its first bytes. If those are damaged, its name says who can best describe the damage. */
const FORMATS: { start: RegExp; ending: RegExp; load: () => Promise<Inspector> }[] = [
  {
    // A CIA opens with the size of its header, 0x2020.
    start: /^(3DSX|SMDH|CBMD| {2}\0\0)/,
    ending: /^\.(3dsx|smdh|bnr|cia)$/i,
    load: async () => (await import("../targets/3ds/inspect.ts")).inspect3ds,
  },
  { start: /^[IP]WAD/, ending: /^\.wad$/i, load: async () => (await import("../assets/wad/inspect.ts")).inspectWad },
];

export async function inspect(path: string): Promise<object> {
  const info = statOf(path);
  if (!info?.isFile) {
    const cause = info ? "it is not a file" : "there is no such file";
    throw new BuildError({ file: path, cause, fix: "Name a package, a WAD, or a rip's .cue or image." });
  }
  const start = new Uint8Array(4);
  using file = Deno.openSync(path);
  file.readSync(start);
  const format = FORMATS.find((format) => format.start.test(String.fromCharCode(...start))) ??
    FORMATS.find(({ ending }) => ending.test(extname(path)));
  return await (format ? await format.load() : (await import("../assets/disc/inspect.ts")).inspectRip)(path);
}

export function rejectDamage(file: string, report: object): void {
  const { damage = [] } = report as { damage?: string[] };
  if (damage.length === 0) return;
  throw new BuildError({ file, cause: `it is damaged: ${damage.join("; ")}`, fix: "Copy or build it again." });
}

/** Names inside a file must not reach the terminal as control codes. */
function cell(value: unknown): string {
  const text = Array.isArray(value) ? value.map(cell).join(", ") : isRecord(value) ? JSON.stringify(value) : value;
  return String(text ?? "none").replace(/\p{Cc}/gu, "\ufffd");
}

/** `useOnSD` becomes "use on SD". */
function words(key: string): string {
  return key.replace(/(?<=[a-z\d])(?=[A-Z])/g, " ").replace(/[A-Z](?=[a-z])/g, (letter) => letter.toLowerCase());
}

/** A report as indented text, with each list of records as a table. */
function describe(report: object, indent: string = ""): string[] {
  return Object.entries(report).flatMap(([key, value]) => {
    const label = `${indent}${words(key)}:`;
    if (isRecord(value)) return [label, ...describe(value, `${indent}  `)];
    if (value === undefined || (Array.isArray(value) && value.length === 0)) return [];
    if (!Array.isArray(value) || !value.every(isRecord)) return [`${label} ${cell(value)}`];
    const columns = [...new Set(value.flatMap(Object.keys))];
    return [
      label,
      table([columns.map(words), ...value.map((row) => columns.map((name) => cell(row[name])))], `${indent}  `),
    ];
  });
}

export const command: Command = {
  operands: ["FILE"],
  details: "FILE is a 3DSX, CIA, SMDH, banner, disc rip or WAD. A damaged file exits 1.",
  flags: { json: { help: "Print the report as JSON" } },
  async run(given): Promise<void> {
    const report = await inspect(given.operands[0]);
    console.log("%s", given.has("json") ? JSON.stringify(report, null, 2) : describe(report).join("\n"));
    rejectDamage(given.operands[0], report);
  },
};
