// What a sector's special starts with the level, and what it does to a player who stands there.
import { dice } from "../../core/random.ts";
import { isPsx } from "../../data/disc.ts";
import { figures } from "../../rules/figures.ts";
import { SectorSpecial } from "../../rules/sector_specials.ts";
import { hurt } from "../damage.ts";
import { DOWN, UP } from "../effect.ts";
import { Exit, level } from "../level.ts";
import { Cheat, type Player, Power } from "../player.ts";
import type { Sector } from "../sector.ts";
import type { Thing } from "../thing.ts";
import { closeDoorLater, openDoorLater } from "./doors.ts";
import { startBlink, startDeepGlow, startFlicker, startFlutter, startGlow, startStrobe } from "./lights.ts";

export function startSectorSpecial(sector: Sector): void {
  const special: SectorSpecial = sector.special;
  if (isPsx() && startsPsxSpecial(sector)) return;
  switch (special) {
    case SectorSpecial.Blinks:
      startBlink(sector);
      break;
    case SectorSpecial.FastStrobe:
    case SectorSpecial.FastStrobeInStep:
      startStrobe(sector, figures().fastStrobe, special === SectorSpecial.FastStrobeInStep);
      break;
    case SectorSpecial.SlowStrobe:
    case SectorSpecial.SlowStrobeInStep:
      startStrobe(sector, figures().second, special === SectorSpecial.SlowStrobeInStep);
      break;
    case SectorSpecial.StrobesAndHurts20:
      startStrobe(sector, figures().fastStrobe, false);
      sector.special = special;
      break;
    case SectorSpecial.Glows:
      startGlow(sector);
      break;
    case SectorSpecial.Flickers:
      startFlicker(sector);
      break;
    case SectorSpecial.Secret:
      level.secretTotal++;
      break;
    case SectorSpecial.ClosesIn30Seconds:
      closeDoorLater(sector);
      sector.special = SectorSpecial.None;
      break;
    case SectorSpecial.OpensIn5Minutes:
      openDoorLater(sector);
      sector.special = SectorSpecial.None;
      break;
  }
}

/** False for those that are as on the PC. */
function startsPsxSpecial(sector: Sector): boolean {
  const special: SectorSpecial = sector.special;
  if (special === SectorSpecial.GlowsDown) startDeepGlow(sector, DOWN);
  else if (special === SectorSpecial.GlowsUp) startDeepGlow(sector, UP);
  else if (special === SectorSpecial.Flutters) startFlutter(sector);
  else if (special === SectorSpecial.FastestStrobe) startStrobe(sector, 4, false);
  else if (special === SectorSpecial.PsxStrobesAndHurts) {
    startStrobe(sector, figures().fastStrobe, false);
    sector.special = SectorSpecial.Hurts20;
  } else return special === SectorSpecial.StrobesAndHurts20;
  return true;
}

export function standInSector(player: Player, body: Thing): void {
  const sector = body.sector;
  if (body.z !== sector.floor) return;
  const exposed = player.powers[Power.RadiationSuit] === 0;
  switch (sector.special) {
    case SectorSpecial.Hurts5:
      if (exposed) burn(body, 5);
      break;
    case SectorSpecial.Hurts10:
      if (exposed) burn(body, 10);
      break;
    case SectorSpecial.Hurts20:
    case SectorSpecial.StrobesAndHurts20:
      if (exposed || dice.roll() < 5) burn(body, 20);
      break;
    case SectorSpecial.Secret:
      player.secrets++;
      sector.special = SectorSpecial.None;
      break;
    case SectorSpecial.HurtsUntilExit:
      player.cheats &= ~Cheat.God;
      burn(body, 20);
      if (player.health <= 10) level.exit = Exit.Normal;
      break;
  }
}

function burn(body: Thing, damage: number): void {
  if ((level.time & figures().hazardMask) === 0 && (level.ticked || !isPsx())) hurt(body, null, null, damage);
}
