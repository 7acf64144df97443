/// <reference lib="dom" />
// The page's script: loads the pack, starts the engine and wires up the controls around it.
import { isUserGame } from "../../engine/game/flow.ts";
import { offerDemos } from "./demos.ts";
import { listenToDesk } from "./desk.ts";
import { Machine } from "./machine.ts";
import type { Manifest } from "./manifest.ts";
import { loadPack } from "./pack.ts";
import { element, notify, showStatus } from "./page.ts";
import { offerResolutions } from "./resolution.ts";
import { Store } from "./storage.ts";

async function enterFullScreen(): Promise<void> {
  await element("stage").requestFullscreen();
  // Where it is offered, this keeps keys such as Ctrl+W, which is fire and forward, from the browser.
  await (navigator as { keyboard?: { lock(): Promise<void> } }).keyboard?.lock().catch(() => {});
}

async function main(): Promise<void> {
  const manifest: Manifest = JSON.parse(document.body.dataset.manifest!);
  const pack = await loadPack(manifest, (share) => showStatus(`Loading: ${Math.round(100 * share)}%`));
  const store = new Store(manifest.id);
  const canvas = element<HTMLCanvasElement>("screen");
  const size = offerResolutions(manifest.resolution, store, (size) => machine.resize(size));
  const machine: Machine = new Machine(pack, store, size);
  const isPlaying = () => machine.running && isUserGame();

  machine.start();
  listenToDesk(canvas);
  offerDemos(machine, store, manifest.id, () => !isPlaying() || confirm("End the game in progress?"));
  element("full-screen").addEventListener("click", () => {
    enterFullScreen().catch(() => notify("This browser refused to go full screen."));
  });
  element("status").addEventListener("click", () => machine.start());
  for (const gesture of ["keydown", "click"]) addEventListener(gesture, () => machine.speaker.wake());
  addEventListener("beforeunload", (event) => isPlaying() && event.preventDefault());
  // Keys go back to the game as soon as one of the page's controls has been used.
  addEventListener("click", ({ target }) => (target as Element).closest("select, label") || canvas.focus());
  element("resolution").addEventListener("change", () => canvas.focus());
  element("controls").inert = false;
  canvas.focus();
}

main().catch((error: Error) => showStatus(error.message));
