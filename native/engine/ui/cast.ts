// The parade that ends a sequel. Each monster walks and attacks until a press kills it, and then the next comes on.
import { playSound } from "../audio/effects.ts";
import { isPsx } from "../data/disc.ts";
import { drawPatch } from "../render/draw.ts";
import { PAGE_WIDTH, wholeScreen } from "../render/screen.ts";
import { NO_VIEW, type SpriteView, spriteView, viewIsFlipped, viewPatch } from "../render/sprite_directory.ts";
import { Kind } from "../rules/kind.ts";
import { Sound } from "../rules/sounds.ts";
import { FULL_BRIGHT, NO_STATE, type State, STATE_COUNT, stateNamed, states } from "../rules/states.ts";
import { text } from "../rules/texts.ts";
import { type Traits, traitsOf } from "../rules/traits.ts";
import type { Archive } from "../save/archive.ts";
import { smallFont } from "./font.ts";
import { drawPage } from "./pictures.ts";

interface Member {
  kind: Kind;
  /** The key of its name. */
  caption: string;
}

// deno-fmt-ignore
const MEMBERS: readonly Member[] = Object.entries({
  ZOMBIE: Kind.Zombie, SHOTGUN: Kind.Sergeant, HEAVY: Kind.Chaingunner, IMP: Kind.Imp, DEMON: Kind.Demon,
  LOST: Kind.LostSoul, CACO: Kind.Cacodemon, HELL: Kind.Knight, BARON: Kind.Baron, ARACH: Kind.Arachnotron,
  PAIN: Kind.PainElemental, REVEN: Kind.Revenant, MANCU: Kind.Mancubus, ARCH: Kind.ArchVile, SPIDER: Kind.Mastermind,
  CYBER: Kind.Cyberdemon, HERO: Kind.Player,
}).map(([key, kind]) => ({ kind, caption: `CC_${key}` }));

/** By State: what is heard on reaching it. No action runs here, so the attacks' sounds are listed. */
const CUES = new Uint8Array(STATE_COUNT);
for (
  const [sound, names] of [
    [Sound.Pistol, "zombie.missile+1"],
    [Sound.Shotgn, "sergeant.missile+1 mastermind.missile+1 mastermind.missile+2"],
    [Sound.Shotgn, "chaingunner.missile+1 chaingunner.missile+2 chaingunner.missile+3"],
    [Sound.Claw, "imp.melee+2"],
    [Sound.Sgtatk, "demon.melee+1"],
    [Sound.Sklatk, "lostSoul.missile+1 painElemental.missile+2"],
    [Sound.Firsht, "cacodemon.missile+1 knight.melee+1 baron.melee+1"],
    [Sound.Firsht, "mancubus.missile+1 mancubus.missile+4 mancubus.missile+7"],
    [Sound.Plasma, "arachnotron.missile+1"],
    [Sound.Skeswg, "revenant.melee+1"],
    [Sound.Skepch, "revenant.melee+3"],
    [Sound.Skeatk, "revenant.missile+1"],
    [Sound.Vilatk, "archVile.missile+1"],
    [Sound.Rlaunc, "cyberdemon.missile+1 cyberdemon.missile+3 cyberdemon.missile+5"],
  ] as const
) {
  for (const name of names.split(" ")) CUES[stateNamed(name)] = sound;
}

/** It leads to standing still, not back to walking. */
const HERO_ATTACK: State = stateNamed("player.missile");
/** A walk lasts this many states, and so at most does an attack. */
const STATES_TO_AN_ACT = 12;
const CORPSE_TICS = 15;

// deno-fmt-ignore
enum Act { Waiting, Walking, Attacking, Dying }

class Cast {
  member: number = 0;
  act: Act = Act.Waiting;
  state: State = NO_STATE;
  tics: number = 0;
  statesInAct: number = 0;
  meleeNext: boolean = false;
}

const cast = new Cast();

function traits(): Traits {
  return traitsOf[MEMBERS[cast.member].kind];
}

function enter(state: State): void {
  cast.state = state;
  cast.tics = states.tics[state] < 0 ? CORPSE_TICS : states.tics[state];
}

function begin(act: Act, state: State): void {
  cast.act = act;
  cast.statesInAct = 0;
  enter(state);
}

export function resetCast(): void {
  cast.member = 0;
  cast.meleeNext = false;
  cast.act = Act.Waiting;
  cast.state = NO_STATE;
  cast.tics = 0;
  cast.statesInAct = 0;
}

export function tickCast(): void {
  if (cast.act === Act.Waiting) bringOn(0);
  else if (cast.tics > 1) cast.tics--;
  else if (states.tics[cast.state] < 0 || states.next[cast.state] === NO_STATE) {
    bringOn(cast.member + 1);
    playSound(traits().sightSound, null);
  } else if (cast.state === HERO_ATTACK) begin(Act.Walking, traits().chase);
  else advance();
}

/** Only the Master Edition among the PlayStation's games has an arch-vile. */
function bringOn(member: number): void {
  for (let passed = 0; passed < MEMBERS.length; passed++) {
    cast.member = (member + passed) % MEMBERS.length;
    begin(Act.Walking, traits().chase);
    if (!isPsx() || castView() !== NO_VIEW) return;
  }
}

function advance(): void {
  enter(states.next[cast.state]);
  playSound(CUES[cast.state], null);
  if (cast.act === Act.Dying) return;
  const over = ++cast.statesInAct >= STATES_TO_AN_ACT;
  if (cast.act === Act.Attacking) {
    if (over || cast.state === traits().chase) begin(Act.Walking, traits().chase);
  } else if (over) {
    // One with both kinds of attack takes turns with them.
    const melee = traits().missile === NO_STATE || (cast.meleeNext && traits().melee !== NO_STATE);
    cast.meleeNext = !cast.meleeNext;
    begin(Act.Attacking, melee ? traits().melee : traits().missile);
  }
}

export function killCastMember(): void {
  if (cast.act === Act.Dying) return;
  if (isPsx()) playSound(Sound.Shotgn, null);
  playSound(traits().deathSound, null);
  begin(Act.Dying, traits().death);
}

export function castName(): string {
  return text(MEMBERS[cast.member].caption);
}

export function castView(): SpriteView {
  const state = cast.act === Act.Waiting ? traits().chase : cast.state;
  return spriteView(states.sprite[state], states.frame[state] & ~FULL_BRIGHT);
}

export function drawCast(): void {
  drawPage("BOSSBACK");
  smallFont.drawCentred(wholeScreen, castName(), 180);
  const view = castView();
  if (view !== NO_VIEW) drawPatch(wholeScreen, viewPatch(view), PAGE_WIDTH >> 1, 170, viewIsFlipped(view));
}

export function describeCast(archive: Archive): void {
  cast.member = archive.index(cast.member, MEMBERS.length);
  cast.act = archive.index(cast.act, Act.Dying + 1);
  cast.state = archive.index(cast.state, STATE_COUNT);
  cast.tics = archive.int(cast.tics);
  cast.statesInAct = archive.range(cast.statesInAct, 0, STATES_TO_AN_ACT);
  cast.meleeNext = archive.flag(cast.meleeNext);
}
