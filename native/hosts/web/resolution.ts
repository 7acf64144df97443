// The list of resolutions, and the player's choice from it.
import type { Size } from "./manifest.ts";
import { element } from "./page.ts";
import type { Store } from "./storage.ts";

const CHOICE_FILE: string = "resolution";
/** Those of 200 and 400 rows have the original's tall pixels, so 854 by 400 is as wide as 1280 by 720. */
// deno-fmt-ignore
const SIZES: readonly Size[] = [
  [320, 200], [640, 400], [960, 720], [1440, 1080], [426, 200], [854, 400], [1280, 720], [1920, 1080], [1680, 720],
];

function sizeOf(name: string): Size {
  const [width, height] = name.split("x").map(Number);
  return [width, height];
}

/** Fills the list and returns the size to start with. */
export function offerResolutions(usual: Size, store: Store, chosen: (size: Size) => void): Size {
  const list = element<HTMLSelectElement>("resolution");
  const sorted = [usual, ...SIZES].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const names = [...new Set(sorted.map((size) => size.join("x")))];
  const stored = new TextDecoder().decode(store.load(CHOICE_FILE) ?? undefined);
  list.replaceChildren(...names.map((name) => new Option(name)));
  list.value = names.includes(stored) ? stored : usual.join("x");
  list.addEventListener("change", () => {
    store.store(CHOICE_FILE, new TextEncoder().encode(list.value));
    chosen(sizeOf(list.value));
  });
  return sizeOf(list.value);
}
