import assert from "node:assert/strict";
import { join } from "node:path";
import { PROJECT_FOLDER } from "../../commands/places.ts";
import { everyEdition, loadEditions } from "../../targets/catalogue.ts";
import { variant } from "../commands/support.ts";
import { Folder } from "../support/cli.ts";

const OURS = join(PROJECT_FOLDER, "editions");

async function load(files) {
  using folder = new Folder();
  for (const [name, text] of Object.entries(files)) folder.write(name, text);
  return { root: folder.root, edition: (await loadEditions([OURS, folder.root])).at(-1).edition };
}

Deno.test("our editions have the title IDs that they are known by", async () => {
  const editions = everyEdition(await loadEditions([OURS]));
  const ids = Object.fromEntries(editions.map(({ id, targets }) => [id, targets[0].settings.uniqueId]));
  const { doom, final_doom, master_edition, freedoom, freedoom2, doom2 } = ids;
  assert.deepEqual([doom, final_doom, master_edition, freedoom, freedoom2, doom2], [
    ...[0xd0010, 0xd0011, 0xd0012, 0xd0020, 0xd0021, 0xd0033],
  ]);
});

Deno.test("a variant keeps what it does not change, and its paths start from its own folder", async () => {
  const { root, edition } = await load({
    "_base.ts": variant("freedoom", `controls: { A: ["Fire"], B: ["Use"] }, options: { gamma: 2 }, description: "Old"`),
    "._mine.ts": "\0\x05\x16\x07 left by macOS",
    "mine.ts": `\ufeffimport { extend, image } from "doomsmith";\r\nimport base from "./_base.ts";\r
      export default extend(base, { id: "mine", title: "New", icon: image("art/é.png"), controls: { B: [] },
        options: { always_run: true } });`,
  });
  assert.deepEqual(edition.icon, { kind: "image", file: join(root, "art/é.png"), crop: "centre" });
  assert.deepEqual([edition.controls, edition.options], [{ A: ["Fire"], B: [] }, { gamma: 2, always_run: 1 }]);
  assert.deepEqual([edition.description, edition.source.file], [undefined, "freedoom1.wad"]);
  const { uniqueId, productCode } = edition.targets[0].settings;
  assert.deepEqual([uniqueId, productCode], [0xd0100, "CTR-H-FDM1"]);
});

const MISTAKES = {
  "a misspelt field": [
    variant("freedoom", `tilte: "Mine"`),
    /mine\.ts:4: tilte: there is no such field\n.*Did you mean title\?/,
  ],
  "a misspelt setting of a target": [
    variant("freedoom", `targets: [n3ds({ uniqueID: 0xd0100 })]`),
    /mine\.ts:4: targets\.3ds\.uniqueID: .*\n.*Did you mean uniqueId\?/,
  ],
  "a misspelt action": [
    variant("freedoom", `controls: { A: ["Fier"] }`),
    /controls\.A\[0\]: "Fier" is not allowed\n.*mean Fire\?/,
  ],
  "a misspelt game": [variant("iwad", `games: { dooom2: { id: "x" } }`), /games\.dooom2: .*\n.*Did you mean doom2\?/],
  "an option out of range": [variant("freedoom", `options: { gamma: 9 }`), /mine\.ts:4: options\.gamma: .*4/],
  "a value of the wrong type": [variant("freedoom", `addOns: "a.wad"`), /addOns: expected array, but found "a\.wad"/],
  "a target that is not called": [
    variant("freedoom", `targets: [n3ds]`),
    /targets\[0\]: expected a target, such as n3ds/,
  ],
  "an id that is a path": [variant("freedoom", `id: "../x"`), /id: use lower-case letters/],
  "a repeated title ID": [
    variant("freedoom", `targets: []`),
    /mine\.ts:3: its uniqueId 0xD0020 is also that of freedoom \(.*freedoom\.ts\)/,
  ],
  "the title ID of a game that iwad builds": [
    variant("freedoom", `targets: [n3ds({ uniqueId: 0xd0033 })]`),
    /that of doom2/,
  ],
  "a repeated id": [variant("freedoom", `id: "doom"`), /its id doom is also that of doom/],
  "a missing field": [`export default { id: "mine" };`, /mine\.ts: title: it is missing/],
  "no default export": ["export const edition = {};", /mine\.ts: it exports no edition/],
  "a syntax error": [variant("freedoom", `title: "Mine`), /mine\.ts:4: it cannot be loaded: /],
  "a word that is not imported": [variant("freedoom", `jingle: music("D_E1M1")`), /mine\.ts:4: .*music is not defined/],
  "a base that does not exist": [variant("nothing"), /mine\.ts(:2)?: it cannot be loaded: .*nothing\.ts/],
};

for (const [mistake, [text, message]] of Object.entries(MISTAKES)) {
  Deno.test(`${mistake} is reported with its file`, async () => {
    await assert.rejects(load({ "mine.ts": text }), { name: "BuildError", message });
  });
}
