// Doom 1.9's things. A kind uses the states labelled with its own name, unless it names others.
import { Flag, type Kind } from "./kind.ts";
import { Sound } from "./sounds.ts";

/** What a row leaves out. Lengths are in map units, and `speed` is the length of a monster's step. */
// deno-fmt-ignore
export const USUAL_KIND = {
  number: -1, health: 1000, speed: 0, missileSpeed: 0, radius: 20, height: 16, mass: 100, damage: 0, painChance: 0,
  reactionTime: 8, flags: 0, sightSound: 0, attackSound: 0, painSound: 0, deathSound: 0, activeSound: 0,
};

export type Role = "idle" | "chase" | "pain" | "melee" | "missile" | "death" | "gib" | "raise";
export type KindRow = Partial<typeof USUAL_KIND & Record<Role, string>>;

const MONSTER = Flag.Solid | Flag.Shootable | Flag.CountsAsKill;
const MISSILE = Flag.Intangible | Flag.NoGravity | Flag.DropsOff | Flag.Missile;
const FLYING = Flag.NoGravity | Flag.Floats;
const HANGING = Flag.Hangs | Flag.NoGravity;
const EFFECT = Flag.Intangible | Flag.NoGravity;

// deno-fmt-ignore
export const KIND_TABLE: Record<keyof typeof Kind, KindRow> = {
  Player: {
    health: 100, radius: 16, height: 56, painChance: 255, reactionTime: 0,
    flags: Flag.Solid | Flag.Shootable | Flag.DropsOff | Flag.PicksUp | Flag.NotInDeathmatch, painSound: Sound.Plpain,
    deathSound: Sound.Pldeth,
  },
  Zombie: {
    number: 3004, health: 20, speed: 8, height: 56, painChance: 200, flags: MONSTER, sightSound: Sound.Posit1,
    attackSound: Sound.Pistol, painSound: Sound.Popain, deathSound: Sound.Podth1, activeSound: Sound.Posact,
  },
  Sergeant: {
    number: 9, health: 30, speed: 8, height: 56, painChance: 170, flags: MONSTER, sightSound: Sound.Posit2,
    painSound: Sound.Popain, deathSound: Sound.Podth2, activeSound: Sound.Posact,
  },
  ArchVile: {
    number: 64, health: 700, speed: 15, height: 56, mass: 500, painChance: 10, flags: MONSTER,
    sightSound: Sound.Vilsit, painSound: Sound.Vipain, deathSound: Sound.Vildth, activeSound: Sound.Vilact,
  },
  VileFire: { flags: EFFECT },
  Revenant: {
    number: 66, health: 300, speed: 10, height: 56, mass: 500, painChance: 100, flags: MONSTER,
    sightSound: Sound.Skesit, painSound: Sound.Popain, deathSound: Sound.Skedth, activeSound: Sound.Skeact,
  },
  RevenantMissile: {
    missileSpeed: 10, radius: 11, height: 8, damage: 10, flags: MISSILE, sightSound: Sound.Skeatk,
    deathSound: Sound.Barexp,
  },
  Smoke: { flags: EFFECT },
  Mancubus: {
    number: 67, health: 600, speed: 8, radius: 48, height: 64, mass: 1000, painChance: 80, flags: MONSTER,
    sightSound: Sound.Mansit, painSound: Sound.Mnpain, deathSound: Sound.Mandth, activeSound: Sound.Posact,
  },
  MancubusShot: {
    missileSpeed: 20, radius: 6, height: 8, damage: 8, flags: MISSILE, sightSound: Sound.Firsht,
    deathSound: Sound.Firxpl,
  },
  Chaingunner: {
    number: 65, health: 70, speed: 8, height: 56, painChance: 170, flags: MONSTER, sightSound: Sound.Posit2,
    painSound: Sound.Popain, deathSound: Sound.Podth2, activeSound: Sound.Posact,
  },
  Imp: {
    number: 3001, health: 60, speed: 8, height: 56, painChance: 200, flags: MONSTER, sightSound: Sound.Bgsit1,
    painSound: Sound.Popain, deathSound: Sound.Bgdth1, activeSound: Sound.Bgact, missile: "imp.melee",
  },
  Demon: {
    number: 3002, health: 150, speed: 10, radius: 30, height: 56, mass: 400, painChance: 180, flags: MONSTER,
    sightSound: Sound.Sgtsit, attackSound: Sound.Sgtatk, painSound: Sound.Dmpain, deathSound: Sound.Sgtdth,
    activeSound: Sound.Dmact,
  },
  Spectre: {
    number: 58, health: 150, speed: 10, radius: 30, height: 56, mass: 400, painChance: 180,
    flags: MONSTER | Flag.Shadow, sightSound: Sound.Sgtsit, attackSound: Sound.Sgtatk, painSound: Sound.Dmpain,
    deathSound: Sound.Sgtdth, activeSound: Sound.Dmact, idle: "demon.idle", chase: "demon.chase", pain: "demon.pain",
    melee: "demon.melee", death: "demon.death", raise: "demon.raise",
  },
  Cacodemon: {
    number: 3005, health: 400, speed: 8, radius: 31, height: 56, mass: 400, painChance: 128, flags: MONSTER | FLYING,
    sightSound: Sound.Cacsit, painSound: Sound.Dmpain, deathSound: Sound.Cacdth, activeSound: Sound.Dmact,
  },
  Baron: {
    number: 3003, speed: 8, radius: 24, height: 64, mass: 1000, painChance: 50, flags: MONSTER,
    sightSound: Sound.Brssit, painSound: Sound.Dmpain, deathSound: Sound.Brsdth, activeSound: Sound.Dmact,
    missile: "baron.melee",
  },
  BaronShot: {
    missileSpeed: 15, radius: 6, height: 8, damage: 8, flags: MISSILE, sightSound: Sound.Firsht,
    deathSound: Sound.Firxpl,
  },
  Knight: {
    number: 69, health: 500, speed: 8, radius: 24, height: 64, mass: 1000, painChance: 50, flags: MONSTER,
    sightSound: Sound.Kntsit, painSound: Sound.Dmpain, deathSound: Sound.Kntdth, activeSound: Sound.Dmact,
    missile: "knight.melee",
  },
  LostSoul: {
    number: 3006, health: 100, speed: 8, radius: 16, height: 56, mass: 50, damage: 3, painChance: 256,
    flags: FLYING | Flag.Solid | Flag.Shootable, attackSound: Sound.Sklatk, painSound: Sound.Dmpain,
    deathSound: Sound.Firxpl, activeSound: Sound.Dmact,
  },
  Mastermind: {
    number: 7, health: 3000, speed: 12, radius: 128, height: 100, mass: 1000, painChance: 40, flags: MONSTER,
    sightSound: Sound.Spisit, attackSound: Sound.Shotgn, painSound: Sound.Dmpain, deathSound: Sound.Spidth,
    activeSound: Sound.Dmact,
  },
  Arachnotron: {
    number: 68, health: 500, speed: 12, radius: 64, height: 64, mass: 600, painChance: 128, flags: MONSTER,
    sightSound: Sound.Bspsit, painSound: Sound.Dmpain, deathSound: Sound.Bspdth, activeSound: Sound.Bspact,
  },
  Cyberdemon: {
    number: 16, health: 4000, speed: 16, radius: 40, height: 110, mass: 1000, painChance: 20, flags: MONSTER,
    sightSound: Sound.Cybsit, painSound: Sound.Dmpain, deathSound: Sound.Cybdth, activeSound: Sound.Dmact,
  },
  PainElemental: {
    number: 71, health: 400, speed: 8, radius: 31, height: 56, mass: 400, painChance: 128, flags: MONSTER | FLYING,
    sightSound: Sound.Pesit, painSound: Sound.Pepain, deathSound: Sound.Pedth, activeSound: Sound.Dmact,
  },
  Guard: {
    number: 84, health: 50, speed: 8, height: 56, painChance: 170, flags: MONSTER, sightSound: Sound.Sssit,
    painSound: Sound.Popain, deathSound: Sound.Ssdth, activeSound: Sound.Posact,
  },
  Keen: {
    number: 72, health: 100, radius: 16, height: 72, mass: 10000000, painChance: 256, flags: MONSTER | HANGING,
    painSound: Sound.Keenpn, deathSound: Sound.Keendt,
  },
  Brain: {
    number: 88, health: 250, radius: 16, mass: 10000000, painChance: 255, flags: Flag.Solid | Flag.Shootable,
    painSound: Sound.Bospn, deathSound: Sound.Bosdth,
  },
  CubeShooter: { number: 89, height: 32, flags: Flag.Unseen | Flag.Intangible },
  CubeTarget: { number: 87, height: 32, flags: Flag.Unseen | Flag.Intangible },
  Cube: {
    missileSpeed: 10, radius: 6, height: 32, damage: 3, flags: MISSILE | Flag.NoClip, sightSound: Sound.Bospit,
    deathSound: Sound.Firxpl,
  },
  CubeFire: { flags: EFFECT },
  Barrel: {
    number: 2035, health: 20, radius: 10, height: 42, flags: Flag.Solid | Flag.Shootable | Flag.NoBlood,
    deathSound: Sound.Barexp,
  },
  ImpShot: {
    missileSpeed: 10, radius: 6, height: 8, damage: 3, flags: MISSILE, sightSound: Sound.Firsht,
    deathSound: Sound.Firxpl,
  },
  CacodemonShot: {
    missileSpeed: 10, radius: 6, height: 8, damage: 5, flags: MISSILE, sightSound: Sound.Firsht,
    deathSound: Sound.Firxpl,
  },
  Rocket: {
    missileSpeed: 20, radius: 11, height: 8, damage: 20, flags: MISSILE, sightSound: Sound.Rlaunc,
    deathSound: Sound.Barexp,
  },
  Plasma: {
    missileSpeed: 25, radius: 13, height: 8, damage: 5, flags: MISSILE, sightSound: Sound.Plasma,
    deathSound: Sound.Firxpl,
  },
  BfgBall: { missileSpeed: 25, radius: 13, height: 8, damage: 100, flags: MISSILE, deathSound: Sound.Rxplod },
  ArachnotronShot: {
    missileSpeed: 25, radius: 13, height: 8, damage: 5, flags: MISSILE, sightSound: Sound.Plasma,
    deathSound: Sound.Firxpl,
  },
  Puff: { flags: EFFECT },
  Blood: { flags: Flag.Intangible },
  TeleportFog: { flags: EFFECT },
  ItemFog: { flags: EFFECT },
  TeleportExit: { number: 14, flags: Flag.Unseen | Flag.Intangible },
  BfgHit: { flags: EFFECT },
  GreenArmor: { number: 2018, flags: Flag.Pickup },
  BlueArmor: { number: 2019, flags: Flag.Pickup },
  HealthBonus: { number: 2014, flags: Flag.Pickup | Flag.CountsAsItem },
  ArmorBonus: { number: 2015, flags: Flag.Pickup | Flag.CountsAsItem },
  BlueCard: { number: 5, flags: Flag.Pickup | Flag.NotInDeathmatch },
  RedCard: { number: 13, flags: Flag.Pickup | Flag.NotInDeathmatch },
  YellowCard: { number: 6, flags: Flag.Pickup | Flag.NotInDeathmatch },
  YellowSkull: { number: 39, flags: Flag.Pickup | Flag.NotInDeathmatch },
  RedSkull: { number: 38, flags: Flag.Pickup | Flag.NotInDeathmatch },
  BlueSkull: { number: 40, flags: Flag.Pickup | Flag.NotInDeathmatch },
  Stimpack: { number: 2011, flags: Flag.Pickup },
  Medikit: { number: 2012, flags: Flag.Pickup },
  Soulsphere: { number: 2013, flags: Flag.Pickup | Flag.CountsAsItem },
  Invulnerability: { number: 2022, flags: Flag.Pickup | Flag.CountsAsItem },
  Berserk: { number: 2023, flags: Flag.Pickup | Flag.CountsAsItem },
  Invisibility: { number: 2024, flags: Flag.Pickup | Flag.CountsAsItem },
  RadiationSuit: { number: 2025, flags: Flag.Pickup },
  ComputerMap: { number: 2026, flags: Flag.Pickup | Flag.CountsAsItem },
  Visor: { number: 2045, flags: Flag.Pickup | Flag.CountsAsItem },
  Megasphere: { number: 83, flags: Flag.Pickup | Flag.CountsAsItem },
  Clip: { number: 2007, flags: Flag.Pickup },
  BulletBox: { number: 2048, flags: Flag.Pickup },
  RocketAmmo: { number: 2010, flags: Flag.Pickup },
  RocketBox: { number: 2046, flags: Flag.Pickup },
  Cell: { number: 2047, flags: Flag.Pickup },
  CellPack: { number: 17, flags: Flag.Pickup },
  Shells: { number: 2008, flags: Flag.Pickup },
  ShellBox: { number: 2049, flags: Flag.Pickup },
  Backpack: { number: 8, flags: Flag.Pickup },
  Bfg: { number: 2006, flags: Flag.Pickup },
  Chaingun: { number: 2002, flags: Flag.Pickup },
  Chainsaw: { number: 2005, flags: Flag.Pickup },
  RocketLauncher: { number: 2003, flags: Flag.Pickup },
  PlasmaGun: { number: 2004, flags: Flag.Pickup },
  Shotgun: { number: 2001, flags: Flag.Pickup },
  SuperShotgun: { number: 82, flags: Flag.Pickup },
  TallLamp: { number: 85, radius: 16, flags: Flag.Solid },
  ShortLamp: { number: 86, radius: 16, flags: Flag.Solid },
  FloorLamp: { number: 2028, radius: 16, flags: Flag.Solid },
  TallGreenPillar: { number: 30, radius: 16, flags: Flag.Solid },
  ShortGreenPillar: { number: 31, radius: 16, flags: Flag.Solid },
  TallRedPillar: { number: 32, radius: 16, flags: Flag.Solid },
  ShortRedPillar: { number: 33, radius: 16, flags: Flag.Solid },
  SkullPillar: { number: 37, radius: 16, flags: Flag.Solid },
  HeartPillar: { number: 36, radius: 16, flags: Flag.Solid },
  EvilEye: { number: 41, radius: 16, flags: Flag.Solid },
  FloatingSkulls: { number: 42, radius: 16, flags: Flag.Solid },
  BurntTree: { number: 43, radius: 16, flags: Flag.Solid },
  BlueTorch: { number: 44, radius: 16, flags: Flag.Solid },
  GreenTorch: { number: 45, radius: 16, flags: Flag.Solid },
  RedTorch: { number: 46, radius: 16, flags: Flag.Solid },
  ShortBlueTorch: { number: 55, radius: 16, flags: Flag.Solid },
  ShortGreenTorch: { number: 56, radius: 16, flags: Flag.Solid },
  ShortRedTorch: { number: 57, radius: 16, flags: Flag.Solid },
  Stalagmite: { number: 47, radius: 16, flags: Flag.Solid },
  TechPillar: { number: 48, radius: 16, flags: Flag.Solid },
  Candle: { number: 34 },
  Candelabra: { number: 35, radius: 16, flags: Flag.Solid },
  HangingTwitcher: { number: 49, radius: 16, height: 68, flags: HANGING | Flag.Solid },
  HangingArmsOut: { number: 50, radius: 16, height: 84, flags: HANGING | Flag.Solid },
  HangingOneLegged: { number: 51, radius: 16, height: 84, flags: HANGING | Flag.Solid },
  HangingLegs: { number: 52, radius: 16, height: 68, flags: HANGING | Flag.Solid },
  HangingLeg: { number: 53, radius: 16, height: 52, flags: HANGING | Flag.Solid },
  LooseArmsOut: { number: 59, height: 84, flags: HANGING, idle: "hangingArmsOut.idle" },
  LooseLegs: { number: 60, height: 68, flags: HANGING, idle: "hangingLegs.idle" },
  LooseOneLegged: { number: 61, height: 52, flags: HANGING, idle: "hangingOneLegged.idle" },
  LooseLeg: { number: 62, height: 52, flags: HANGING, idle: "hangingLeg.idle" },
  LooseTwitcher: { number: 63, height: 68, flags: HANGING, idle: "hangingTwitcher.idle" },
  DeadCacodemon: { number: 22, idle: "cacodemon.death+5" },
  DeadPlayer: { number: 15, idle: "player.death+6" },
  DeadZombie: { number: 18, idle: "zombie.death+4" },
  DeadDemon: { number: 21, idle: "demon.death+5" },
  DeadLostSoul: { number: 23, idle: "lostSoul.death+5" },
  DeadImp: { number: 20, idle: "imp.death+4" },
  DeadSergeant: { number: 19, idle: "sergeant.death+4" },
  Mess: { number: 10, idle: "player.gib+8" },
  OtherMess: { number: 12, idle: "player.gib+8" },
  SkullKebab: { number: 28, radius: 16, flags: Flag.Solid },
  Gibs: { number: 24 },
  SkullOnPole: { number: 27, radius: 16, flags: Flag.Solid },
  SkullsAndCandles: { number: 29, radius: 16, flags: Flag.Solid },
  Impaled: { number: 25, radius: 16, flags: Flag.Solid },
  ImpaledTwitcher: { number: 26, radius: 16, flags: Flag.Solid },
  BigTree: { number: 54, radius: 32, flags: Flag.Solid },
  BurningBarrel: { number: 70, radius: 16, flags: Flag.Solid },
  HangingGutless: { number: 73, radius: 16, height: 88, flags: HANGING | Flag.Solid },
  HangingBrainless: { number: 74, radius: 16, height: 88, flags: HANGING | Flag.Solid },
  TorsoLookingDown: { number: 75, radius: 16, height: 64, flags: HANGING | Flag.Solid },
  TorsoOpenSkull: { number: 76, radius: 16, height: 64, flags: HANGING | Flag.Solid },
  TorsoLookingUp: { number: 77, radius: 16, height: 64, flags: HANGING | Flag.Solid },
  TorsoBrainless: { number: 78, radius: 16, height: 64, flags: HANGING | Flag.Solid },
  PoolOfGuts: { number: 79, flags: Flag.Intangible },
  PoolOfBlood: { number: 80, flags: Flag.Intangible },
  BrainStem: { number: 81, flags: Flag.Intangible },
  BloodyChain: { flags: HANGING },
  HangingLamp: { radius: 32, height: 71, flags: HANGING },
};
