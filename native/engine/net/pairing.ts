// Gets two machines onto one network. Each looks for the other's, then offers its own for a while, and then looks
// again. The whiles differ, so two that start together do not keep missing each other.
import { fold } from "../core/text.ts";
import { millisecondsSince, radio } from "./radio.ts";

const LOOKS = 3;
const SHORTEST_OFFER_MS = 1000;

let looksLeft = 0;
let offeredAt = 0;
let offerMs = 0;

export function startPairing(): void {
  radio.leaveNetwork();
  looksLeft = LOOKS;
}

export function ownsNetwork(): boolean {
  return looksLeft === 0;
}

/** One short step. True once the two are together. */
export function tryToPair(): boolean {
  if (looksLeft > 0) {
    if (radio.joinNetwork()) return true;
    if (--looksLeft > 0) return false;
    if (!radio.hostNetwork()) looksLeft = LOOKS;
    offeredAt = radio.radioMilliseconds();
    offerMs = SHORTEST_OFFER_MS + (Math.imul(fold(offeredAt, radio.radioAddress()), 0x61c88647) >>> 21);
    return false;
  }
  if (radio.hasPeer()) return true;
  if (millisecondsSince(offeredAt) >= offerMs) startPairing();
  return false;
}
