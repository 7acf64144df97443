// What a run opens with: the title, unless the launch names a demo, a save or a level.
import { fail } from "../core/intrinsics.ts";
import { leadingNumber, rest } from "../core/text.ts";
import { isPsx } from "../data/disc.ts";
import { hasMap, isSequel, mapName } from "../data/game.ts";
import { loadGame } from "../save/saves.ts";
import { launch } from "../settings/launch.ts";
import { demoHasEnded, openDemo, startRecording } from "./demo.ts";
import { beginGame, startGame } from "./flow.ts";
import { showLogos } from "./psx/title.ts";
import { session } from "./session.ts";
import { startTitle } from "./title.ts";

export function startAsLaunched(): void {
  if (launch.demo !== "") {
    const refusal = openDemo(launch.demo);
    const kind = isPsx() ? "PlayStation" : "Doom 1.9";
    if (refusal !== "") fail(`${launch.demo}: ${refusal}\nGive a ${kind} demo that was recorded with this game.`);
    beginGame();
    session.quit = demoHasEnded();
  } else if (launch.load > 0) {
    const refusal = loadGame(launch.load - 1);
    if (refusal !== "") fail(refusal);
  } else if (launch.warp !== "" || launch.record !== "" || launch.players > 1) {
    if (isPsx() && launch.record !== "") {
      fail(`${launch.record}: a PlayStation game cannot be recorded\nRemove "record".`);
    }
    const name = launch.warp === "" ? mapName(1, 1) : launch.warp;
    const episode = isSequel() || name.length < 4 ? 1 : leadingNumber(rest(name, 1), 0);
    const map = name.length < 4 ? 0 : leadingNumber(rest(name, 3), 0);
    if (episode < 1 || map < 1 || mapName(episode, map) !== name || !hasMap(episode, map)) {
      fail(`${name}: this game has no such level\nName one such as ${mapName(1, 1)}.`);
    }
    startGame(launch.skill - 1, episode, map, launch.players, launch.deathmatch, launch.noMonsters);
    if (launch.record !== "") startRecording(launch.record);
  } else if (isPsx()) showLogos(0);
  else startTitle();
}
