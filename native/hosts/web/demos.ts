// Recording a demo to download, and watching one from a file.
import { isPsx } from "../../engine/data/disc.ts";
import { hasMap, isSequel, mapName } from "../../engine/data/game.ts";
import { demo, stopDemo } from "../../engine/game/demo.ts";
import type { Machine } from "./machine.ts";
import { download, element, notify } from "./page.ts";
import type { Store } from "./storage.ts";

const DEMO_FILE: string = "demo.lmp";
/** Over a day of four players. */
const LARGEST_DEMO: number = 64 << 20;

function levelNames(): string[] {
  const names = [];
  for (let episode = 1; episode <= (isSequel() ? 1 : 9); episode++) {
    for (let map = 1; map <= (isSequel() ? 99 : 9); map++) if (hasMap(episode, map)) names.push(mapName(episode, map));
  }
  return names;
}

/** `mayLeave` asks whether a game in progress may be given up. */
export function offerDemos(machine: Machine, store: Store, edition: string, mayLeave: () => boolean): void {
  const level = element<HTMLSelectElement>("level");
  const record = element("record");
  const picker = element<HTMLInputElement>("demo-file");
  /** What the recording in progress will be called. */
  let downloadName: string | null = null;

  function finishRecording(): void {
    if (downloadName === null) return;
    stopDemo();
    download(downloadName, store.passing.get(DEMO_FILE)!);
    downloadName = null;
    record.textContent = "Record demo";
  }

  for (const id of ["level", "skill", "record"]) element(id).hidden = isPsx();
  level.replaceChildren(...levelNames().map((name) => new Option(name)));
  record.addEventListener("click", () => {
    if (downloadName !== null) return finishRecording();
    if (!mayLeave()) return;
    store.passing.set(DEMO_FILE, new Uint8Array());
    machine.start({ record: DEMO_FILE, warp: level.value, skill: element<HTMLSelectElement>("skill").value });
    if (!machine.running) return;
    downloadName = `${edition}-${level.value.toLowerCase()}.lmp`;
    record.textContent = "Stop and download";
  });
  // Quitting, starting or loading a game and a failure all end a recording too.
  machine.onFrame = () => {
    if (!demo.recording || !machine.running) finishRecording();
  };

  element("watch").addEventListener("click", () => mayLeave() && picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files![0];
    picker.value = "";
    if (file.size > LARGEST_DEMO) return notify(`${file.name} is over ${LARGEST_DEMO >> 20} MiB, so it is no demo.`);
    const bytes = await file.bytes();
    finishRecording();
    store.passing.set(DEMO_FILE, bytes);
    machine.start({ demo: DEMO_FILE });
  });
}
