// The speeds, times and amounts in which the PC's rules and the PlayStation's differ. Times are in tics of the world.
import { type Fixed, UNIT } from "../core/fixed.ts";
import { isPsx } from "../data/disc.ts";
import { Flag } from "./kind.ts";

export interface Figures {
  second: number;
  /** A mask of the tics by which a death, an explosion or a puff may start early. */
  hurry: number;
  /** The flags that spoil a monster's aim, and that an invisible player has. */
  shadow: Flag;
  /** For a blow, and for using a line. */
  reach: Fixed;
  /** The speed that a point of damage gives to a mass of 1. */
  knockBack: Fixed;
  floatSpeed: Fixed;
  chargeSpeed: Fixed;
  /** How fast the eyes spring back after a step or a fall. */
  eyeSpring: Fixed;
  /** How long a teleport freezes a player, in the player's own tics. */
  daze: number;
  weaponRaised: Fixed;
  weaponLowered: Fixed;
  weaponSpeed: Fixed;
  /** What a health or armour bonus is worth. */
  bonus: number;
  pickupFlash: number;
  /** A harmful floor hurts in each tic whose number has none of these bits. */
  hazardMask: number;
  doorSpeed: Fixed;
  doorWait: number;
  liftSpeed: Fixed;
  floorSpeed: Fixed;
  slowStairs: Fixed;
  fastStairs: Fixed;
  ceilingSpeed: Fixed;
  strobeFlash: number;
  fastStrobe: number;
  flicker: number;
  glowStep: number;
}

const PC: Figures = {
  second: 35,
  hurry: 3,
  shadow: Flag.Shadow,
  reach: 64 * UNIT,
  knockBack: 12.5 * UNIT,
  floatSpeed: 4 * UNIT,
  chargeSpeed: 20 * UNIT,
  eyeSpring: UNIT / 4,
  daze: 18,
  weaponRaised: 32 * UNIT,
  weaponLowered: 128 * UNIT,
  weaponSpeed: 6 * UNIT,
  bonus: 1,
  pickupFlash: 6,
  hazardMask: 31,
  doorSpeed: 2 * UNIT,
  doorWait: 150,
  liftSpeed: UNIT,
  floorSpeed: UNIT,
  slowStairs: UNIT / 4,
  fastStairs: 4 * UNIT,
  ceilingSpeed: UNIT,
  strobeFlash: 5,
  fastStrobe: 15,
  flicker: 4,
  glowStep: 8,
};

const PSX: Figures = {
  second: 15,
  hurry: 1,
  shadow: Flag.Blend,
  reach: 70 * UNIT,
  knockBack: 25 * UNIT,
  floatSpeed: 8 * UNIT,
  chargeSpeed: 40 * UNIT,
  eyeSpring: UNIT / 2,
  daze: 9,
  weaponRaised: 0,
  weaponLowered: 96 * UNIT,
  weaponSpeed: 12 * UNIT,
  bonus: 2,
  pickupFlash: 4,
  hazardMask: 15,
  doorSpeed: 6 * UNIT,
  doorWait: 70,
  liftSpeed: 2 * UNIT,
  floorSpeed: 3 * UNIT,
  slowStairs: 1.5 * UNIT,
  fastStairs: 6 * UNIT,
  ceilingSpeed: 2 * UNIT,
  strobeFlash: 3,
  fastStrobe: 8,
  flicker: 3,
  glowStep: 3,
};

export function figures(): Figures {
  return isPsx() ? PSX : PC;
}
