import { type Player, Power } from "../play/player.ts";

// PLAYPAL has the plain palette, eight that are ever redder, four that are ever more golden, and a green one.
const FIRST_RED = 1;
const FIRST_GOLD = 9;
const GREEN = 13;

/** The palette that a player sees through: red for pain or berserk, gold for a pickup, green for the suit. */
export function paletteOf(player: Player): number {
  const berserkTics = player.powers[Power.Berserk];
  const redness = Math.max(player.painFlash, berserkTics > 0 ? 12 - (berserkTics >> 6) : 0);
  if (redness > 0) return Math.min(FIRST_RED + ((redness + 7) >> 3), FIRST_GOLD - 1);
  if (player.pickupFlash > 0) return Math.min(FIRST_GOLD + ((player.pickupFlash + 7) >> 3), GREEN - 1);
  // The suit blinks as it runs out.
  const suitTics = player.powers[Power.RadiationSuit];
  return suitTics > 128 || (suitTics & 8) !== 0 ? GREEN : 0;
}
