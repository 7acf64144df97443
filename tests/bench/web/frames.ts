// Watches each Freedoom's first demo on its page in Chromium, at 640x400 with sound and with no GPU.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { withWads } from "../../../assets/wad/open.ts";
import { findLump, readLump } from "../../../native/engine/data/wad.ts";
import { run } from "../../../pipeline/process.ts";
import { launchChromium, openGame, tapSound, watchDemo } from "../../support/browser.ts";
import { FREEDOOM1, FREEDOOM2 } from "../../support/native.ts";
import { doomsmith, type Measurement } from "../measure.ts";

const FRAME_MS = 1000 / 60;

/** Runs in the page. */
const WATCH = (seconds: number) =>
  `(async () => {
  const first = await new Promise(requestAnimationFrame);
  const times = [first];
  heard.length = 0;
  while (times.at(-1) - first < ${1000 * seconds}) times.push(await new Promise(requestAnimationFrame));
  const gaps = heard.filter(({ at, now }, i) => at < now || i > 0 && at !== heard[i - 1].at + heard[i - 1].buffer.length);
  return { frames: times.length - 1, ms: times.at(-1) - first, gaps: heard.length > 0 ? gaps.length : NaN };
})()`;

async function measure(browser: Browser, name: string, url: string, demo: Uint8Array): Promise<Measurement[]> {
  const page = await browser.newPage({ viewport: { width: 800, height: 640 } });
  await tapSound(page);
  await openGame(page, url);
  await page.click("h1");
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpuMs = async () =>
    1000 * (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")!.value;
  await watchDemo(page, demo);
  const before = await cpuMs();
  const { frames, ms, gaps } = await page.evaluate<Record<string, number>>(WATCH((demo.length - 14) / 4 / 35 - 0.5));
  const cpu = await cpuMs() - before;
  await page.close();
  return [
    { name: `${name}: between frames`, value: ms / frames, unit: "ms", limit: 1.01 * FRAME_MS },
    { name: `${name}: a frame, on the page's thread`, value: cpu / frames, unit: "CPU ms", limit: FRAME_MS },
    { name: `${name}: gaps in the sound`, value: gaps, unit: "gaps", limit: null },
  ];
}

export default async function (scratch: string): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  await using browser = await launchChromium();
  for (const [index, [edition, wad]] of [["freedoom", FREEDOOM1], ["freedoom2", FREEDOOM2]].entries()) {
    const [deno, ...args] = doomsmith("build", edition, "--target", "web");
    await run(deno, args, { cwd: scratch, env: Deno.env.toObject() });
    const url = pathToFileURL(join(scratch, "dist", edition, "web", "index.html")).href;
    const demo = withWads([wad], () => Uint8Array.from(readLump(findLump("DEMO1"))));
    measurements.push(...await measure(browser, `freedoom${index + 1}-demo1`, url, demo));
  }
  return measurements;
}
