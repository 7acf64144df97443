// A line of figures that sums up the game, by which a demo is compared with the original's playing of it.
import { host } from "../core/host.ts";
import { unsignedDivide } from "../core/intrinsics.ts";
import { dice } from "../core/random.ts";
import { isPsx } from "../data/disc.ts";
import { level } from "../play/level.ts";
import { players } from "../play/player.ts";
import { things } from "../play/thing.ts";
import { decodeSave, encodeSave } from "../save/saves.ts";
import { launch } from "../settings/launch.ts";
import { hashSectors, hashThings } from "./checksum.ts";
import { demoHasEnded } from "./demo.ts";
import { Phase, session } from "./session.ts";

/** For after each tic of the demo that a launch names. */
export function followDemo(): void {
  const tic = level.gameTic;
  session.quit = tic === launch.tics || demoHasEnded();
  if (launch.reloadEvery > 0 && tic % launch.reloadEvery === 0 && session.phase === Phase.Level) {
    decodeSave(encodeSave("").toBytes());
  }
  if (launch.traceEvery > 0 && (session.quit || tic % launch.traceEvery === 0)) host.log(`trace ${traceLine()}`);
}

function unsigned(value: number): string {
  if (value >= 0) return `${value}`;
  const tens = unsignedDivide(value, 10);
  return `${tens}${(value - Math.imul(tens, 10)) | 0}`;
}

export function traceLine(): string {
  const player = players[players[0].present ? 0 : session.viewPlayer];
  const body = player.thing!;
  if (isPsx()) {
    return `${level.gameTic} ${body.x} ${body.y} ${body.z} ${unsigned(body.angle)} ` +
      `${body.momentumX} ${body.momentumY} ${body.momentumZ} ${player.health} ${player.armor}`;
  }
  let count = 0;
  for (const thing of things) if (thing.isActive()) count++;
  return `${level.gameTic} ${dice.position} ${body.x} ${body.y} ${body.z} ${unsigned(body.angle)} ` +
    `${player.health} ${player.armor} ${player.kills} ${player.items} ${player.secrets} ` +
    `${count} ${unsigned(hashThings())} ${unsigned(hashSectors())}`;
}
