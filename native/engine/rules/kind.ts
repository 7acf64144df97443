/** The kinds of thing, in the order that traces and DeHackEd patches count on. */
// deno-fmt-ignore
export enum Kind {
  Player, Zombie, Sergeant, ArchVile, VileFire, Revenant, RevenantMissile, Smoke, Mancubus, MancubusShot, Chaingunner,
  Imp, Demon, Spectre, Cacodemon, Baron, BaronShot, Knight, LostSoul, Mastermind, Arachnotron, Cyberdemon,
  PainElemental, Guard, Keen, Brain, CubeShooter, CubeTarget, Cube, CubeFire, Barrel, ImpShot, CacodemonShot, Rocket,
  Plasma, BfgBall, ArachnotronShot, Puff, Blood, TeleportFog, ItemFog, TeleportExit, BfgHit, GreenArmor, BlueArmor,
  HealthBonus, ArmorBonus, BlueCard, RedCard, YellowCard, YellowSkull, RedSkull, BlueSkull, Stimpack, Medikit,
  Soulsphere, Invulnerability, Berserk, Invisibility, RadiationSuit, ComputerMap, Visor, Megasphere, Clip, BulletBox,
  RocketAmmo, RocketBox, Cell, CellPack, Shells, ShellBox, Backpack, Bfg, Chaingun, Chainsaw, RocketLauncher,
  PlasmaGun, Shotgun, SuperShotgun, TallLamp, ShortLamp, FloorLamp, TallGreenPillar, ShortGreenPillar, TallRedPillar,
  ShortRedPillar, SkullPillar, HeartPillar, EvilEye, FloatingSkulls, BurntTree, BlueTorch, GreenTorch, RedTorch,
  ShortBlueTorch, ShortGreenTorch, ShortRedTorch, Stalagmite, TechPillar, Candle, Candelabra, HangingTwitcher,
  HangingArmsOut, HangingOneLegged, HangingLegs, HangingLeg, LooseArmsOut, LooseLegs, LooseOneLegged, LooseLeg,
  LooseTwitcher, DeadCacodemon, DeadPlayer, DeadZombie, DeadDemon, DeadLostSoul, DeadImp, DeadSergeant, Mess,
  OtherMess, SkullKebab, Gibs, SkullOnPole, SkullsAndCandles, Impaled, ImpaledTwitcher, BigTree, BurningBarrel,
  HangingGutless, HangingBrainless, TorsoLookingDown, TorsoOpenSkull, TorsoLookingUp, TorsoBrainless, PoolOfGuts,
  PoolOfBlood, BrainStem,
  // Only on the PlayStation.
  BloodyChain, HangingLamp,
}

/** A thing's flags, with the values that DeHackEd patches use. */
export enum Flag {
  Pickup = 1 << 0,
  Solid = 1 << 1,
  Shootable = 1 << 2,
  /** In no sector's list, so never drawn. */
  Unseen = 1 << 3,
  /** In no block's list, so nothing runs into it. */
  Intangible = 1 << 4,
  /** Stays put at a noise until it sees who made it. */
  Ambush = 1 << 5,
  JustHit = 1 << 6,
  JustAttacked = 1 << 7,
  Hangs = 1 << 8,
  NoGravity = 1 << 9,
  /** May step off a high ledge. */
  DropsOff = 1 << 10,
  PicksUp = 1 << 11,
  NoClip = 1 << 12,
  Slides = 1 << 13,
  Floats = 1 << 14,
  Teleporting = 1 << 15,
  Missile = 1 << 16,
  Dropped = 1 << 17,
  Shadow = 1 << 18,
  NoBlood = 1 << 19,
  Corpse = 1 << 20,
  /** Rising or sinking to get past a step. */
  Hovering = 1 << 21,
  CountsAsKill = 1 << 22,
  CountsAsItem = 1 << 23,
  /** A lost soul in flight. */
  Charging = 1 << 24,
  NotInDeathmatch = 1 << 25,
  /** Two bits that choose a player's colour. */
  Colour = 3 << 26,
  /** From here on, the PlayStation's. It saw its target when sight was last worked out. */
  SeesTarget = 1 << 26,
  /** Three bits that hold a Blend. */
  Blend = 7 << 28,
}

/** How a thing is mixed with what is behind it, as `flags & Flag.Blend`. Without the lowest bit it is opaque. */
export enum Blend {
  Half = 1 << 28,
  Add = 3 << 28,
  /** A nightmare, which also has twice the health. */
  Subtract = 5 << 28,
  AddQuarter = 7 << 28,
}

export const BLEND_SHIFT: number = 28;
export const COLOUR_SHIFT: number = 26;
