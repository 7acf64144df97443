// What the engine's main loop calls.
import type { Player } from "../play/player.ts";
import type { Archive } from "../save/archive.ts";

export function resetAudio(): void {}
export function setListeners(_first: Player, _second: Player | null): void {}
export function tickAudio(): void {}
export function mixAudio(samples: Int16Array, frames: number, _rate: number): void {
  samples.fill(0, 0, frames * 2);
}
export function describeAudio(_archive: Archive): void {}
