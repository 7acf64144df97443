// What BEX patches call each action.
import { ACTION_ORDER } from "./states.ts";

// deno-fmt-ignore
const BEX_NAMES: Record<string, string> = {
  flashOff: "Light0", weaponReady: "WeaponReady", lowerWeapon: "Lower", raiseWeapon: "Raise", punch: "Punch",
  refire: "ReFire", firePistol: "FirePistol", flashDim: "Light1", fireShotgun: "FireShotgun", flashBright: "Light2",
  fireSuperShotgun: "FireShotgun2", checkReload: "CheckReload", openBreech: "OpenShotgun2",
  loadBreech: "LoadShotgun2", closeBreech: "CloseShotgun2", fireChaingun: "FireCGun", gunFlash: "GunFlash",
  fireRocket: "FireMissile", saw: "Saw", firePlasma: "FirePlasma", chargeBfg: "BFGsound", fireBfg: "FireBFG",
  sprayBfg: "BFGSpray", explode: "Explode", cryInPain: "Pain", playerScream: "PlayerScream", fall: "Fall",
  burst: "XScream", look: "Look", chase: "Chase", face: "FaceTarget", zombieAttack: "PosAttack", scream: "Scream",
  sergeantAttack: "SPosAttack", vileChase: "VileChase", vileStart: "VileStart", vileTarget: "VileTarget",
  vileAttack: "VileAttack", fireStart: "StartFire", fireFollow: "Fire", fireCrackle: "FireCrackle", home: "Tracer",
  revenantSwing: "SkelWhoosh", revenantPunch: "SkelFist", revenantFire: "SkelMissile", mancubusRaise: "FatRaise",
  mancubusLeft: "FatAttack1", mancubusRight: "FatAttack2", mancubusBoth: "FatAttack3", bossDeath: "BossDeath",
  chaingunnerAttack: "CPosAttack", chaingunnerRefire: "CPosRefire", impAttack: "TroopAttack",
  demonAttack: "SargAttack", cacodemonAttack: "HeadAttack", baronAttack: "BruisAttack", soulCharge: "SkullAttack",
  metalStep: "Metal", spiderRefire: "SpidRefire", spiderStep: "BabyMetal", arachnotronAttack: "BspiAttack",
  hoofStep: "Hoof", cyberdemonAttack: "CyberAttack", elementalAttack: "PainAttack", elementalDeath: "PainDie",
  keenDeath: "KeenDie", brainPain: "BrainPain", brainScream: "BrainScream", brainDeath: "BrainDie",
  brainWake: "BrainAwake", brainSpit: "BrainSpit", cubeSound: "SpawnSound", cubeFly: "SpawnFly",
  brainExplode: "BrainExplode",
};

/** By number. */
export const PATCH_ACTION_NAMES: readonly string[] = ACTION_ORDER.map((name) => BEX_NAMES[name] ?? "NULL");
