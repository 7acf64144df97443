// Debian's Chromium, with no screen and no network of its own.
import { Buffer } from "node:buffer";
import { type Browser, chromium, type Page } from "playwright-core";
import { requireTool } from "../../pipeline/tools.ts";

const CHROMIUM = { name: "chromium", purpose: "play the web page", debianPackage: "chromium" };
const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: requireTool(CHROMIUM),
    args: ["--disable-gpu", "--no-first-run", ...QUIET],
  });
}

/** Resolves once the game runs. */
export async function openGame(page: Page, url: string): Promise<void> {
  page.setDefaultTimeout(60_000);
  await page.goto(url);
  await page.waitForSelector("#controls:not([inert])");
}

/** Notes in `globalThis.heard` each buffer that a page schedules, with its start and the audio clock, in frames. */
export function tapSound(page: Page): Promise<unknown> {
  return page.addInitScript(`
    globalThis.heard = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      const { buffer, context } = this;
      const [at, now] = [when, context.currentTime].map((seconds) => Math.round(seconds * context.sampleRate));
      if (context instanceof AudioContext) heard.push({ buffer, when, at, now });
      start.call(this, when);
    };`);
}

export async function watchDemo(page: Page, bytes: Uint8Array): Promise<void> {
  const file = { name: "demo.lmp", mimeType: "application/octet-stream", buffer: Buffer.from(bytes) };
  await page.setInputFiles("#demo-file", file);
}
