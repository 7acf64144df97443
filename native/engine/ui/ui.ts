// Everything that the player sees besides the 3D view.
import type { Archive } from "../save/archive.ts";

class UiSettings {
  /** Whether one scene melts into the next. */
  wipes: boolean = true;
}

export const uiSettings: UiSettings = new UiSettings();

export function resetUi(): void {
  uiSettings.wipes = true;
}

export function handlePresses(): void {}

export function tickUi(): void {}

export function isWiping(): boolean {
  return false;
}

export function drawUi(): void {}

export function describeUi(archive: Archive): void {
  uiSettings.wipes = archive.flag(uiSettings.wipes);
}
