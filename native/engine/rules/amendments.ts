/**
 * Changes to PlayStation Doom's first rules, by the bits that a Master Edition demo lists them with. Retail games have
 * only FinalMovement, or nothing.
 */
export enum Amendment {
  /** Opposite buttons cancel, and a blocked player keeps all their speed along a wall. */
  FinalMovement = 0x10,
  /** A missile that is fired into a wall bursts on this side of it. */
  MissilesStopShort = 0x20,
  QuickSuperShotgun = 0x40,
  /** A player moves after this frame's thrust rather than before it. */
  PromptMovement = 0x80,
  /** An item that is of no use does not hide another that is. */
  UsefulPickups = 0x100,
  SoulsStayInside = 0x800,
  SteepSight = 0x1000,
  OutdoorPuffs = 0x2000,
  /** A line is used only if the player really faces it. */
  ExactUse = 0x4000,
  SoftGibs = 0x8000,
  DoorsStopSound = 0x10000,
  SecondMap = 0x20000,
  /** A thing that touches another still stands on the ledges that it overlaps. */
  SteadyFooting = 0x40000,
  CountsNewMonsters = 0x80000,
  /** Every such demo has this, unlisted: a monster that is stuck counts its steps in a byte, which wraps. */
  StepsWrap = 1 << 30,
}
