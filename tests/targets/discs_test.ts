// Each disc edition, from a rip to a game that is seen and heard: on the test console, and in Chromium.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { PROJECT_FOLDER } from "../../commands/places.ts";
import { TestConsole } from "../../targets/3ds/console/console.ts";
import { launchChromium, openGame, tapSound } from "../support/browser.ts";
import { doomsmith, Folder, succeeded } from "../support/cli.ts";
import { masterDisc, writeRip } from "../support/disc.ts";
import { sampleFiles } from "../support/psx.ts";
import { MASTER_EDITION_INFO } from "../support/psx_disc.ts";
import { needsShared, sharedData } from "../support/shared.ts";
import { cardWithSound, colours } from "./3ds/console/support.ts";

const RIPS = {
  doom: () => sharedData("psx-samples/free-doom.zip"),
  final_doom: () => sharedData("psx-samples/free-final.zip"),
  master_edition: async (folder) => {
    const files = { ...await sampleFiles("free-final"), ...MASTER_EDITION_INFO };
    return await writeRip(folder.path("rip"), masterDisc("master_edition", { files }));
  },
};

function playOnConsole(path, edition) {
  const card = cardWithSound({ [`/3ds/doomsmith/${edition}/launch.ini`]: "[launch]\nwarp = MAP01\n" });
  using handheld = new TestConsole(path, { card, cyclesPerInstruction: 7 });
  handheld.runFrames(3);
  const before = handheld.screenshot();
  handheld.hold({ buttons: ["Up", "R", "ZR", "Y"] });
  handheld.run(1.2);
  assert.ok(colours(handheld.screenshot()).size > 30, "the level is seen");
  assert.notDeepEqual(handheld.screenshot().rgba.subarray(0, 64000), before.rgba.subarray(0, 64000));
  assert.ok(handheld.takeSound().some((sample) => Math.abs(sample) > 500), "the level is heard");
}

async function playInBrowser(path) {
  await using browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  await tapSound(page);
  await openGame(page, pathToFileURL(path).href);
  for (let press = 0; press < 3; press++) await page.keyboard.press("Enter", { delay: 250 });
  await page.waitForFunction(() => heard.some(({ buffer }) => buffer.getChannelData(0).some((level) => level > 0.01)));
  const kept = Deno.env.get("SCREENSHOTS");
  if (kept) await page.screenshot({ path: `${kept}/${path.split("/").at(-3)}-web.png` });
  assert.deepEqual(faults, []);
}

for (const [edition, ripIn] of Object.entries(RIPS)) {
  Deno.test(`${edition} plays with sound on a 3DS and in a browser`, needsShared, async () => {
    using folder = new Folder();
    const flags = ["--disc-dir", await ripIn(folder), "--skip-cia", "--cache-dir", `${PROJECT_FOLDER}/.cache`];
    for (const target of ["3ds", "web"]) {
      succeeded(await doomsmith(["build", edition, "--target", target, ...flags], { cwd: folder.root }));
    }
    playOnConsole(folder.path(`dist/${edition}/${edition}.3dsx`), edition);
    await playInBrowser(folder.path(`dist/${edition}/web/index.html`));
  });
}
