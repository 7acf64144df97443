// `npm install -g` of the tarball and of a git URL, each into a prefix of its own.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PROJECT_FOLDER } from "../commands/places.ts";
import { snapshot, stepsThatRan } from "./commands/support.ts";
import { ending, Folder, start, succeeded } from "./support/cli.ts";
import { madeUpCia } from "./support/n3ds.ts";

const exec = async (cwd, ...command) => succeeded(await ending(start(command, { cwd })));

async function install(folder, prefix, what) {
  const quiet = ["--prefer-offline", "--no-audit", "--no-fund"];
  await exec(folder.root, "npm", "install", "--global", "--prefix", folder.path(prefix), ...quiet, what);
  return (...args) => ending(start([folder.path(`${prefix}/bin/doomsmith`), ...args], { cwd: folder.path("games") }));
}

Deno.test("the installed command builds Freedoom and the user's own editions in any folder", async (t) => {
  using folder = new Folder();
  folder.write("games/donor.cia", madeUpCia());

  await t.step("from the tarball", async () => {
    const tarball = await exec(PROJECT_FOLDER, "npm", "pack", "--silent", "--pack-destination", folder.root);
    const doomsmith = await install(folder, "packed", folder.path(tarball.trim()));
    const outputs = succeeded(await doomsmith("build", "freedoom", "--cia-donor", "donor.cia"));
    assert.match(outputs, /^dist\/freedoom\/freedoom\.3dsx\ndist\/freedoom\/freedoom\.cia$/m);
    succeeded(await doomsmith("new", "mine", "--from", "freedoom"));
    const ran = stepsThatRan(await doomsmith("build", "mine", "--json"));
    assert.deepEqual(ran.filter((name) => !name.startsWith("mine:")), [], "editions share the compiled engine");
    assert.match(succeeded(await doomsmith("inspect", "dist/mine/mine.3dsx")), /^title: Mine$/m);
    assert.equal((await doomsmith("build")).code, 2);
  });

  await t.step("from a git URL, with the same keys and, built cold, the same bytes", async () => {
    // A repository of the files as they are now, so that uncommitted work is tested too.
    const repository = folder.path("repository");
    const { files } = JSON.parse(Deno.readTextFileSync(join(PROJECT_FOLDER, "package.json")));
    for (const name of [...files, "package.json"]) {
      cpSync(join(PROJECT_FOLDER, name), join(repository, name), { recursive: true });
    }
    const git = (...args) =>
      exec(repository, "git", "-c", "user.name=test", "-c", "user.email=test@localhost", ...args);
    await git("init");
    await git("add", ".");
    await git("commit", "--no-gpg-sign", "--message", "Everything");
    const doomsmith = await install(folder, "cloned", `git+${pathToFileURL(repository)}`);
    assert.deepEqual(stepsThatRan(await doomsmith("build", "mine", "--json")), []);
    succeeded(await doomsmith("build", "freedoom", "--cache-dir", "../cold", "--out", "../again"));
    assert.deepEqual(
      snapshot(folder.path("again/freedoom"), false),
      snapshot(folder.path("games/dist/freedoom"), false),
    );
  });
});
