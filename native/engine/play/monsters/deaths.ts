// Cries, explosions, and what the last of a kind opens by dying.
import { playSound } from "../../audio/effects.ts";
import { DEGREES_45, DEGREES_90 } from "../../core/angles.ts";
import { dice } from "../../core/random.ts";
import { isPsx } from "../../data/disc.ts";
import { isSequel } from "../../data/game.ts";
import { NO_LINE } from "../../data/geometry.ts";
import { Flag, Kind } from "../../rules/kind.ts";
import { DoorStyle, FloorStyle } from "../../rules/line_specials.ts";
import { Sound } from "../../rules/sounds.ts";
import { eachEpisodeHasItsBoss } from "../../rules/versions.ts";
import { hurt } from "../damage.ts";
import { aim, AIMING_RANGE, takeAim } from "../hitscan.ts";
import { Exit, level, terms } from "../level.ts";
import { blast, isBoss } from "../missiles.ts";
import { players } from "../player.ts";
import { spawn } from "../pool.ts";
import { openForBoss } from "../psx/bosses.ts";
import { startDoors } from "../specials/doors.ts";
import { startFloors } from "../specials/floors.ts";
import { type Thing, things } from "../thing.ts";

const BOSS_TAG = 666;
const ARACHNOTRON_TAG = 667;
const BFG_RAYS = 40;

/** Zombies and imps choose among their cries by the simulation's own dice. */
export function cry(monster: Thing, sound: Sound): void {
  const voices = isPsx() ? 2 : 3;
  let chosen = sound;
  if (sound >= Sound.Posit1 && sound <= Sound.Posit3) chosen = Sound.Posit1 + dice.roll() % voices;
  else if (sound >= Sound.Podth1 && sound <= Sound.Podth3) chosen = Sound.Podth1 + dice.roll() % voices;
  else if (sound === Sound.Bgsit1 || sound === Sound.Bgsit2) chosen = Sound.Bgsit1 + dice.roll() % 2;
  else if (sound === Sound.Bgdth1 || sound === Sound.Bgdth2) chosen = Sound.Bgdth1 + dice.roll() % 2;
  playSound(chosen, isBoss(monster) ? null : monster);
}

export function cryInPain(thing: Thing): void {
  playSound(thing.traits.painSound, thing);
}

export function scream(thing: Thing): void {
  cry(thing, thing.traits.deathSound);
}

export function playerScream(body: Thing): void {
  playSound(isSequel() && body.health < -50 ? Sound.Pdiehi : Sound.Pldeth, body);
}

export function burst(thing: Thing): void {
  playSound(Sound.Slop, thing);
}

export function fall(thing: Thing): void {
  thing.flags &= ~Flag.Solid;
}

export function explode(thing: Thing): void {
  blast(thing, thing.target, 128);
}

/** The rays fan out from where the shooter now stands, in the direction that the ball flew. */
export function sprayBfg(ball: Thing): void {
  const shooter = ball.target;
  if (shooter === null) return;
  for (let i = 0; i < BFG_RAYS; i++) {
    takeAim(shooter, (ball.angle - DEGREES_45 + ((DEGREES_90 / BFG_RAYS) | 0) * i) | 0, AIMING_RANGE);
    const victim = aim.victim;
    if (victim === null) continue;
    spawn(Kind.BfgHit, victim.x, victim.y, (victim.z + (victim.height >> 2)) | 0);
    let damage = 0;
    for (let die = 0; die < 15; die++) damage += dice.upTo(8);
    hurt(victim, shooter, shooter, damage);
  }
}

export function wasLastOfKind(dead: Thing): boolean {
  for (const thing of things) {
    if (thing.kind === dead.kind && thing !== dead && thing.health > 0 && thing.isActive()) return false;
  }
  return true;
}

export function keenDeath(keen: Thing): void {
  fall(keen);
  if (isPsx()) openForBoss(keen);
  else if (wasLastOfKind(keen)) startDoors(BOSS_TAG, DoorStyle.Open, false);
}

function isBossOfLevel(kind: Kind): boolean {
  const episode = terms.episode;
  if (isSequel()) return terms.map === 7 && (kind === Kind.Mancubus || kind === Kind.Arachnotron);
  if (!eachEpisodeHasItsBoss()) return terms.map === 8 && (kind !== Kind.Baron || episode === 1);
  if (episode === 4 && terms.map === 6) return kind === Kind.Cyberdemon;
  const boss = episode === 1 ? Kind.Baron : episode === 2 ? Kind.Cyberdemon : Kind.Mastermind;
  return terms.map === 8 && (kind === boss || episode > 4);
}

function isAnyoneAlive(): boolean {
  for (const player of players) if (player.present && player.health > 0) return true;
  return false;
}

export function bossDeath(boss: Thing): void {
  if (isPsx()) return openForBoss(boss);
  if (!isBossOfLevel(boss.kind) || !isAnyoneAlive() || !wasLastOfKind(boss)) return;
  if (isSequel() && boss.kind === Kind.Arachnotron) startFloors(ARACHNOTRON_TAG, FloorStyle.UpByTexture, NO_LINE);
  else if (terms.episode === 4 && terms.map === 6) startDoors(BOSS_TAG, DoorStyle.Open, true);
  else if (terms.episode === 1 || terms.episode === 4) startFloors(BOSS_TAG, FloorStyle.DownToLowest, NO_LINE);
  else level.exit = Exit.Normal;
}
