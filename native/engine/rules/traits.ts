// What all things of one kind have in common. Patchable at load.
import { type Fixed, UNIT } from "../core/fixed.ts";
import { Kind } from "./kind.ts";
import { KIND_TABLE, type KindRow, type Role, USUAL_KIND } from "./kind_table.ts";
import { Sound } from "./sounds.ts";
import { NO_STATE, type State, stateNamed } from "./states.ts";

export class Traits {
  /** What maps call it, or -1. */
  number: number = -1;
  health: number = 0;
  /** A monster's step in map units, or a missile's Fixed speed. */
  speed: number = 0;
  radius: Fixed = 0;
  height: Fixed = 0;
  mass: number = 0;
  damage: number = 0;
  /** Out of 256. */
  painChance: number = 0;
  reactionTime: number = 0;
  flags: number = 0;
  sightSound: Sound = Sound.None;
  attackSound: Sound = Sound.None;
  painSound: Sound = Sound.None;
  deathSound: Sound = Sound.None;
  activeSound: Sound = Sound.None;
  idle: State = NO_STATE;
  chase: State = NO_STATE;
  pain: State = NO_STATE;
  melee: State = NO_STATE;
  missile: State = NO_STATE;
  death: State = NO_STATE;
  gib: State = NO_STATE;
  raise: State = NO_STATE;
}

/** The columns of `traitValues`, in the order of the fields above. */
// deno-fmt-ignore
export enum Trait {
  Number, Health, Speed, Radius, Height, Mass, Damage, PainChance, ReactionTime, Flags,
  SightSound, AttackSound, PainSound, DeathSound, ActiveSound,
  Idle, Chase, Pain, Melee, Missile, Death, Gib, Raise, Count,
}

export const KIND_COUNT: number = Kind.HangingLamp + 1;
export const PC_KIND_COUNT: number = Kind.BrainStem + 1;

type Changes = Partial<Record<keyof typeof Kind, KindRow>>;

function tableRow(kind: Kind, changes: Changes): number[] {
  const name = Kind[kind] as keyof typeof Kind;
  const row = { ...USUAL_KIND, ...KIND_TABLE[name], ...changes[name] };
  const roles: Role[] = ["idle", "chase", "pain", "melee", "missile", "death", "gib", "raise"];
  const label = name[0].toLowerCase() + name.slice(1);
  // deno-fmt-ignore
  return [
    row.number, row.health, row.speed + row.missileSpeed * UNIT, row.radius * UNIT, row.height * UNIT, row.mass,
    row.damage, row.painChance, row.reactionTime, row.flags,
    row.sightSound, row.attackSound, row.painSound, row.deathSound, row.activeSound,
    ...roles.map((role) => stateNamed(row[role] ?? `${label}.${role}`, row[role] === undefined)),
  ];
}

/** For build time only. */
export function tabulateKinds(changes: Changes): Int32Array {
  return Int32Array.from(Array.from({ length: KIND_COUNT }, (_, kind) => tableRow(kind, changes)).flat());
}

const ORIGINAL_VALUES = tabulateKinds({});

/** One row for each kind. Patches write here, and `applyTraits` then passes the values on. */
export const traitValues: Int32Array = new Int32Array(ORIGINAL_VALUES.length);
export const traitsOf: readonly Traits[] = Array.from({ length: KIND_COUNT }, () => new Traits());

export function resetTraits(): void {
  traitValues.set(ORIGINAL_VALUES, 0);
}

export function applyTraits(): void {
  let at = 0;
  for (const traits of traitsOf) {
    traits.number = traitValues[at + Trait.Number];
    traits.health = traitValues[at + Trait.Health];
    traits.speed = traitValues[at + Trait.Speed];
    traits.radius = traitValues[at + Trait.Radius];
    traits.height = traitValues[at + Trait.Height];
    traits.mass = traitValues[at + Trait.Mass];
    traits.damage = traitValues[at + Trait.Damage];
    traits.painChance = traitValues[at + Trait.PainChance];
    traits.reactionTime = traitValues[at + Trait.ReactionTime];
    traits.flags = traitValues[at + Trait.Flags];
    traits.sightSound = traitValues[at + Trait.SightSound];
    traits.attackSound = traitValues[at + Trait.AttackSound];
    traits.painSound = traitValues[at + Trait.PainSound];
    traits.deathSound = traitValues[at + Trait.DeathSound];
    traits.activeSound = traitValues[at + Trait.ActiveSound];
    traits.idle = traitValues[at + Trait.Idle];
    traits.chase = traitValues[at + Trait.Chase];
    traits.pain = traitValues[at + Trait.Pain];
    traits.melee = traitValues[at + Trait.Melee];
    traits.missile = traitValues[at + Trait.Missile];
    traits.death = traitValues[at + Trait.Death];
    traits.gib = traitValues[at + Trait.Gib];
    traits.raise = traitValues[at + Trait.Raise];
    at += Trait.Count;
  }
}
