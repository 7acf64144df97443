// What the game asks to be heard.
import type { Player } from "../play/player.ts";
import type { Sector } from "../play/sector.ts";
import type { Thing } from "../play/thing.ts";
import type { Sound } from "../rules/sounds.ts";

export function playSound(_sound: Sound, _origin: Thing | null): void {}
export function playSectorSound(_sound: Sound, _sector: Sector): void {}
export function playPrivateSound(_sound: Sound, _player: Player): void {}
export function stopSound(_origin: Thing): void {}
export function stopAllSounds(): void {}
