// The `name = value` lines of a DeHackEd patch's numbered blocks. Each setter returns a complaint, or "".
import { findName, leadingNumber, sameIgnoringCase, words } from "../core/text.ts";
import {
  Ammo,
  AMMO_COUNT,
  ammoCapacity,
  Amount,
  amounts,
  clipSize,
  WEAPON_COUNT,
  WeaponTrait,
  weaponValues,
} from "../rules/arsenal.ts";
import { SOUND_COUNT } from "../rules/sounds.ts";
import { ORIGINAL_ACTIONS, PC_SPRITE_COUNT, PC_STATE_COUNT, states } from "../rules/states.ts";
import { PC_KIND_COUNT, Trait, traitValues } from "../rules/traits.ts";

const listed = (names: string): readonly string[] => names.trim().split(/,\s+/);

/** In the order of Trait. */
const THING_FIELDS = listed(`
  ID #, Hit points, Speed, Width, Height, Mass, Missile damage, Pain chance, Reaction time, Bits,
  Alert sound, Attack sound, Pain sound, Death sound, Action sound, Initial frame, First moving frame, Injury frame,
  Close attack frame, Far attack frame, Death frame, Exploding frame, Respawn frame`);

/** By bit. */
const FLAG_NAMES = listed(`
  SPECIAL, SOLID, SHOOTABLE, NOSECTOR, NOBLOCKMAP, AMBUSH, JUSTHIT, JUSTATTACKED, SPAWNCEILING, NOGRAVITY, DROPOFF,
  PICKUP, NOCLIP, SLIDE, FLOAT, TELEPORT, MISSILE, DROPPED, SHADOW, NOBLOOD, CORPSE, INFLOAT, COUNTKILL, COUNTITEM,
  SKULLFLY, NOTDMATCH, TRANSLATION, UNUSED1, UNUSED2, UNUSED3, UNUSED4, TRANSLUCENT`);

/** In the order of WeaponTrait. DeHackEd has the names of raising and lowering the wrong way round. */
const WEAPON_FIELDS = listed("Ammo type, Deselect frame, Select frame, Bobbing frame, Shooting frame, Firing frame");

/** In the order of Amount. */
const MISC_FIELDS = listed(`
  Initial Health, Initial Bullets, Max Health, Max Armor, Green Armor Class, Blue Armor Class, Max Soulsphere,
  Soulsphere Health, Megasphere Health, God Mode Health, IDFA Armor, IDFA Armor Class, IDKFA Armor, IDKFA Armor Class,
  BFG Cells/Shot, Monsters Infight`);

const FRAME_FIELDS = listed("Sprite number, Sprite subnumber, Duration, Next frame, Unknown 1, Unknown 2");

/** DeHackEd's "Monsters Infight" holds a byte of machine code, and this is the one that means yes. */
const INFIGHTING_ON = 221;
const LONGEST_DURATION = 0xffffff;

export function outside(what: string, value: number, first: number, count: number): string {
  if (value >= first && value < first + count) return "";
  return `${what} ${value} is not one of Doom 1.9's, which go from ${first} to ${first + count - 1}`;
}

function unknown(name: string): string {
  return `"${name}" is not a field that Doom 1.9 has there`;
}

export function isNumeric(value: string): boolean {
  return leadingNumber(value, 0) === leadingNumber(value, 1);
}

export function setThingField(thing: number, name: string, text: string): string {
  const trait = findName(THING_FIELDS, name);
  if (trait < 0) return unknown(name);
  let value = leadingNumber(text, 0);
  if (trait === Trait.Flags) {
    value = 0;
    for (const word of words(text, "+|,")) {
      const bit = findName(FLAG_NAMES, word);
      if (bit < 0 && !isNumeric(word)) return `"${word}" is not one of Doom 1.9's flags`;
      value |= bit < 0 ? leadingNumber(word, 0) : 1 << bit;
    }
  }
  let complaint = outside("thing", thing, 1, PC_KIND_COUNT);
  if (complaint === "" && trait >= Trait.SightSound) {
    complaint = trait >= Trait.Idle
      ? outside("frame", value, 0, PC_STATE_COUNT)
      : outside("sound", value, 0, SOUND_COUNT);
  }
  if (complaint === "") traitValues[(thing - 1) * Trait.Count + trait] = value;
  return complaint;
}

export function setFrameField(state: number, name: string, value: number): string {
  const field = findName(FRAME_FIELDS, name);
  let complaint = field < 0 ? unknown(name) : outside("frame", state, 0, PC_STATE_COUNT);
  if (complaint === "" && field === 0) complaint = outside("sprite", value, 0, PC_SPRITE_COUNT);
  if (complaint === "" && field === 3) complaint = outside("frame", value, 0, PC_STATE_COUNT);
  if (complaint !== "") return complaint;
  if (field === 0) states.sprite[state] = value;
  else if (field === 1) states.frame[state] = value;
  else if (field === 2) states.tics[state] = value < 0 || value > LONGEST_DURATION ? -1 : value;
  else if (field === 3) states.next[state] = value;
  else if (field === 4) states.weaponX[state] = value;
  else states.weaponY[state] = value;
  return "";
}

/** Gives a frame the action that another had in the original. */
export function setPointerField(state: number, name: string, source: number): string {
  if (!sameIgnoringCase(name, "Codep Frame")) return unknown(name);
  const complaint = outside("frame", state < 0 || state >= PC_STATE_COUNT ? state : source, 0, PC_STATE_COUNT);
  if (complaint === "") states.action[state] = ORIGINAL_ACTIONS[source];
  return complaint;
}

export function setWeaponField(weapon: number, name: string, value: number): string {
  const trait = findName(WEAPON_FIELDS, name);
  let complaint = trait < 0 ? unknown(name) : outside("weapon", weapon, 0, WEAPON_COUNT);
  if (complaint === "") {
    complaint = trait === WeaponTrait.Ammo ? outside("ammo", value, 0, 6) : outside("frame", value, 0, PC_STATE_COUNT);
  }
  if (complaint !== "") return complaint;
  weaponValues[weapon * WeaponTrait.Count + trait] = trait === WeaponTrait.Ammo ? Math.min(value, Ammo.None) : value;
  return "";
}

export function setAmmoField(ammo: number, name: string, value: number): string {
  const complaint = outside("ammo", ammo, 0, AMMO_COUNT);
  if (complaint !== "") return complaint;
  if (sameIgnoringCase(name, "Max ammo")) ammoCapacity[ammo] = Math.max(0, Math.min(value, 0xfffffff));
  else if (sameIgnoringCase(name, "Per ammo")) clipSize[ammo] = value;
  else return unknown(name);
  return "";
}

export function setMiscField(name: string, value: number): string {
  const amount = findName(MISC_FIELDS, name);
  if (amount < 0) return unknown(name);
  amounts[amount] = amount !== Amount.Infighting ? value : value === INFIGHTING_ON ? 1 : 0;
  return "";
}
