// Hashes of the world, as traces print them and as two machines compare their games by.
import { dice } from "../core/random.ts";
import { fold } from "../core/text.ts";
import { level } from "../play/level.ts";
import { players } from "../play/player.ts";
import { sectors } from "../play/sector.ts";
import { things } from "../play/thing.ts";
import { session } from "./session.ts";

export function hashThings(): number {
  let hash = 0;
  for (const thing of things) {
    if (!thing.isActive()) continue;
    hash = fold(fold(fold(fold(hash, thing.kind), thing.x), thing.y), thing.z);
    hash = fold(fold(fold(hash, thing.angle), thing.health), thing.state);
  }
  return hash;
}

export function hashSectors(): number {
  let hash = 0;
  for (const sector of sectors) hash = fold(fold(fold(hash, sector.floor), sector.ceiling), sector.light);
  return hash;
}

export function gameChecksum(): number {
  let hash = fold(fold(fold(fold(hashThings(), hashSectors()), dice.position), level.time), session.phase);
  for (const player of players) {
    hash = fold(fold(fold(fold(hash, player.armor), player.keys), player.weapons), player.weapon);
    for (const rounds of player.ammo) hash = fold(hash, rounds);
  }
  return hash;
}
