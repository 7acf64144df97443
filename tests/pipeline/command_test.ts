import assert from "node:assert/strict";
import { resolve } from "node:path";
import { parseCommandLine } from "../../pipeline/command.ts";

const flags = { out: { value: "DIR" }, jobs: { value: "N" }, size: { value: "SIZE" }, force: {} };
const parse = (...args) => parseCommandLine({ operands: ["EDITION"], flags }, args);

Deno.test("flags are read in either spelling, the last winning, with paths made absolute", () => {
  const given = parse("--jobs=1", "doom", "--jobs", "3", "--out", "my dïst", "--force", "--size", "1.5GiB");
  assert.deepEqual(
    [given.operands, given.integer("jobs", 1), given.text("out"), given.has("force"), given.bytes("size")],
    [["doom"], 3, resolve("my dïst"), true, 1.5 * 2 ** 30],
  );
});

Deno.test("a command line that cannot be understood says why", () => {
  const refused = (action, message) => assert.throws(action, { name: "UsageError", message });
  refused(() => parse(), /EDITION is missing/);
  refused(() => parse("a", "b"), /b is one argument too many/);
  refused(() => parse("a", "--froce"), /no flag --froce\. Did you mean --force\?/);
  refused(() => parse("a", "--constructor"), /no flag --constructor/);
  refused(() => parse("a", "--out", "--force"), /--out needs a value/);
  refused(() => parse("a", "--out="), /--out needs a value/);
  refused(() => parse("a", "--force=no"), /--force takes no value/);
  for (const jobs of ["0", "1.5", "0x2", "two"]) refused(() => parse("a", "--jobs", jobs).integer("jobs", 1), /whole/);
  refused(() => parse("a", "--size", "lots").bytes("size"), /such as 500M/);
});
