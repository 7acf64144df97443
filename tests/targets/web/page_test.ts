// Builds an edition's page, serves it with `play`, and plays it in Chromium.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { ownCommandLine } from "../../../commands/places.ts";
import { playInDeno } from "../../../native/hosts/headless/in_deno.ts";
import { launchChromium, openGame, tapSound, watchDemo } from "../../support/browser.ts";
import { assertRefused, doomsmith, Folder, start } from "../../support/cli.ts";
import { FREEDOOM1, playback, traceLines } from "../../support/native.ts";

const TITLE = `</title><script>alert(1)</script> "$&" {{script}} é`;
const EDITION = `import { extend, n3ds, web } from "doomsmith";
  import base from "doomsmith/editions/freedoom.ts";
  export default extend(base, {
    id: "mine", title: ${JSON.stringify(TITLE)}, controls: { KeyJ: ["Fire"], Y: ["Use"] },
    targets: [n3ds({ uniqueId: 0xd0100 }), web({ resolution: [320, 200] })],
  });`;
const SAVE = "doomsmith/mine/save1.dsav";

/** Waits until so much of the game's time has passed, however slow the machine is. */
function tics(page, count) {
  return page.evaluate(async (count) => {
    let last = await new Promise(requestAnimationFrame);
    for (let passed = 0; passed < count;) {
      const now = await new Promise(requestAnimationFrame);
      passed += Math.min((now - last) * 0.035, 4);
      last = now;
    }
  }, count);
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await tics(page, 2);
  }
}

function pixels(page) {
  return page.$eval("#screen", (canvas) => canvas.toDataURL());
}

/** Records whatever `play` does, and returns the demo with its commands. */
async function record(page, play) {
  await page.click("#record");
  await tics(page, 2);
  await play();
  const [download] = await Promise.all([page.waitForEvent("download"), page.$eval("#record", (it) => it.click())]);
  assert.equal(download.suggestedFilename(), "mine-e1m1.lmp");
  const bytes = Deno.readFileSync(await download.path());
  const signed = new Int8Array(bytes.buffer);
  const commands = Array.from({ length: (bytes.length - 14) / 4 }, (_, tic) => {
    const [forward, sideways, turn, buttons] = signed.subarray(13 + 4 * tic);
    return { forward, sideways, turn, buttons };
  });
  return { bytes, commands };
}

async function addressOf(server) {
  let printed = "";
  for await (const text of server.stdout.pipeThrough(new TextDecoderStream())) {
    const [url] = /^http:\S+(?=\n)/m.exec(printed += text) ?? [];
    if (url) return url;
  }
  assert.fail(await new Response(server.stderr).text());
}

Deno.test("the web page", { sanitizeOps: false, sanitizeResources: false }, async (t) => {
  using folder = new Folder();
  folder.write("editions/mine.ts", EDITION);
  await using server = start(ownCommandLine(["play", "mine", "--port", "0"]), { cwd: folder.root });
  const url = await addressOf(server);
  await using browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 900, height: 500 } });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("dialog", (dialog) => (dialog.type() === "alert" && faults.push("alert"), dialog.accept()));
  await tapSound(page);
  await openGame(page, url);

  await t.step("is served on loopback, and a port in use is refused in words", async () => {
    assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
    const second = await doomsmith(["play", "mine", "--port", new URL(url).port], { cwd: folder.root });
    assertRefused(second, /another program is using this port/);
  });

  await t.step("keeps the edition's words as text", async () => {
    assert.equal(await page.title(), TITLE);
    assert.equal(await page.textContent("h1"), TITLE);
    assert.equal(await page.getAttribute("#screen", "aria-label"), TITLE);
  });

  await t.step("shows the title picture as the engine draws it in Deno", async () => {
    await tics(page, 1);
    const [{ pixels, palette }] = playInDeno({ files: [FREEDOOM1], frames: 1, shot: true }).shots;
    const shown = await page.$eval("#screen", (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, 320, 200);
      return Array.from({ length: 64000 }, (_, i) => data[4 * i] << 16 | data[4 * i + 1] << 8 | data[4 * i + 2]).join();
    });
    assert.ok(shown === Array.from(pixels, (index) => palette[index]).join());
  });

  await t.step("takes keys through the edition's map, into a demo that plays elsewhere", async () => {
    const { bytes, commands } = await record(page, async () => {
      await page.keyboard.down("KeyW");
      await press(page, "KeyJ");
      await tics(page, 8);
      await page.keyboard.up("KeyW");
    });
    assert.ok(commands.some(({ forward, buttons }) => forward === 25 && buttons === 1));
    const trace = traceLines(playInDeno({ files: [FREEDOOM1], stored: playback({ demo: bytes }) }).log);
    assert.notEqual(trace.at(0).split(" ")[2], trace.at(-1).split(" ")[2]);
  });

  await t.step("lets go of keys when the picture loses the keyboard", async () => {
    const { commands } = await record(page, async () => {
      await page.keyboard.down("KeyS");
      await tics(page, 2);
      await page.focus("#level");
      await tics(page, 3);
    });
    await page.keyboard.up("KeyS");
    assert.ok(commands.some(({ forward }) => forward < 0));
    assert.equal(commands.at(-1).forward, 0);
  });

  await t.step("captures the mouse at a click, then turns and fires with it", async () => {
    const { commands } = await record(page, async () => {
      await page.mouse.click(450, 200);
      await page.waitForFunction(() => document.pointerLockElement);
      await page.$eval("#screen", (canvas) => {
        canvas.dispatchEvent(new MouseEvent("mousemove", { movementX: 320 }));
        for (const type of ["mousedown", "mouseup"]) canvas.dispatchEvent(new MouseEvent(type, { bubbles: true }));
      });
      await tics(page, 3);
    });
    await page.evaluate(() => document.exitPointerLock());
    assert.ok(commands.some(({ turn, buttons }) => turn === -10 && buttons === 1));
    assert.equal(commands.filter(({ buttons }) => buttons !== 0).length, 1);
  });

  await t.step("reads a gamepad through the edition's map, until it is unplugged", async () => {
    const { commands } = await record(page, async () => {
      await page.evaluate(() => {
        navigator.getGamepads = () => [null, { axes: [1, 0], buttons: [{}, {}, {}, { pressed: true }] }];
      });
      await tics(page, 3);
      await page.evaluate(() => delete navigator.getGamepads);
      await tics(page, 3);
    });
    assert.ok(commands.some(({ sideways, buttons }) => sideways === 24 && buttons === 2));
    assert.deepEqual(commands.at(-1), { forward: 0, sideways: 0, turn: 0, buttons: 0 });
  });

  await t.step("lays its sound end to end, and the browser plays it sample for sample", async () => {
    const { joined, overlaps, loudest, worst } = await page.evaluate(async () => {
      const steps = heard.slice(1).map(({ at }, i) => at - heard[i].at - heard[i].buffer.length);
      const chunks = heard.slice(-200);
      const context = new OfflineAudioContext(2, chunks.at(-1).at + 1024, chunks[0].buffer.sampleRate);
      for (const { buffer, when } of chunks) {
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(context.destination);
        source.start(when);
      }
      const played = (await context.startRendering()).getChannelData(0);
      let [loudest, worst] = [0, 0];
      for (const { buffer, at } of chunks) {
        for (const [i, sample] of buffer.getChannelData(0).entries()) {
          loudest = Math.max(loudest, sample);
          worst = Math.max(worst, Math.abs(played[at + i] - sample));
        }
      }
      const count = (test) => steps.filter(test).length;
      return { joined: count((step) => step === 0), overlaps: count((step) => step < 0), loudest, worst };
    });
    assert.ok(joined > 0);
    assert.equal(overlaps, 0);
    assert.ok(loudest > 0.01);
    assert.ok(worst < 1 / 32768, `${worst}`);
  });

  await t.step("keeps a save, and keeps it still when a later one does not fit", async () => {
    const stored = () => page.evaluate((key) => localStorage.getItem(key), SAVE);
    await press(page, "F2", "Enter", "KeyA", "Enter");
    const first = await stored();
    assert.ok(first, await page.evaluate(() => Object.keys(localStorage).join()));
    await page.evaluate(() => {
      let filler = "";
      for (let size = 1 << 23; size > 0; size >>= 1) {
        try {
          localStorage.setItem("filler", filler + "x".repeat(size));
          filler += "x".repeat(size);
        } catch { /* Try half as much. */ }
      }
    });
    await press(page, "KeyJ", "F2", "Enter", "KeyB", "KeyC", "KeyD", "KeyE", "KeyF", "KeyG", "KeyH", "Enter");
    assert.match(await page.textContent("#notice"), /was not stored/);
    assert.equal(await stored(), first);
    await page.evaluate(() => localStorage.removeItem("filler"));
  });

  await t.step("widens the view at another resolution, and remembers it and the save", async () => {
    await page.selectOption("#resolution", "426x200");
    await openGame(page, url);
    const { width, height } = await page.locator("#screen").boundingBox();
    assert.equal(await page.getAttribute("#screen", "width"), "426");
    assert.ok(Math.abs(width / height - 16 / 9) < 0.01);
    await press(page, "F3", "Enter");
    // Only a game in progress makes the page object to being left.
    assert.ok(await page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true }))));
  });

  await t.step("goes full screen", async () => {
    await page.click("#full-screen");
    await page.waitForFunction(() => document.fullscreenElement?.id === "stage");
    await page.evaluate(() => document.exitFullscreen());
  });

  await t.step("shows a failure in words, and starts again at a click", async () => {
    const before = await pixels(page);
    await watchDemo(page, new Uint8Array(20));
    await page.waitForSelector("#status:not(:empty)");
    assert.match(await page.textContent("#status"), /it is of version 0/);
    await page.click("#status");
    await tics(page, 1);
    assert.equal(await page.textContent("#status"), "");
    assert.notEqual(await pixels(page), before);
  });

  await t.step("runs from a file, and names a part of its data that is missing", async () => {
    const file = pathToFileURL(folder.path("dist/mine/web/index.html")).href;
    await openGame(page, file);
    const [{ name }] = Deno.readDirSync(folder.path("dist/mine/web/data"));
    Deno.removeSync(folder.path(`dist/mine/web/data/${name}`));
    await page.goto(file);
    await page.getByText(`data/${name} is missing or damaged`).waitFor();
  });

  assert.deepEqual(faults, []);
});
