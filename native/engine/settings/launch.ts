// How this one run starts, where it is not at the title: the `[launch]` section of the settings.
import { clamp } from "../core/fixed.ts";
import { leadingNumber, sameIgnoringCase, upperCase } from "../core/text.ts";

class Launch {
  /** A lump or stored file to play, and one to record into. */
  demo: string = "";
  record: string = "";
  /** Logs the state of the demo's game every so many tics. */
  traceEvery: number = 0;
  /** Stops the demo early. */
  tics: number = 0;
  /** Saves and loads the demo's game every so many tics, which must change nothing. */
  reloadEvery: number = 0;
  /** A save slot to load, from 1. */
  load: number = 0;
  /** A map's name. */
  warp: string = "";
  /** From 1. */
  skill: number = 3;
  players: number = 1;
  deathmatch: number = 0;
  noMonsters: boolean = false;

  reset(): void {
    this.demo = "";
    this.record = "";
    this.traceEvery = 0;
    this.tics = 0;
    this.reloadEvery = 0;
    this.load = 0;
    this.warp = "";
    this.skill = 3;
    this.players = 1;
    this.deathmatch = 0;
    this.noMonsters = false;
  }

  /** False if there is no such setting. */
  set(name: string, value: string): boolean {
    const number = Math.max(leadingNumber(value, 0), 0);
    if (sameIgnoringCase(name, "demo")) this.demo = value;
    else if (sameIgnoringCase(name, "record")) this.record = value;
    else if (sameIgnoringCase(name, "trace_every")) this.traceEvery = number;
    else if (sameIgnoringCase(name, "tics")) this.tics = number;
    else if (sameIgnoringCase(name, "reload_every")) this.reloadEvery = number;
    else if (sameIgnoringCase(name, "load")) this.load = number;
    else if (sameIgnoringCase(name, "warp")) this.warp = upperCase(value);
    else if (sameIgnoringCase(name, "skill")) this.skill = clamp(number, 1, 5);
    else if (sameIgnoringCase(name, "players")) this.players = clamp(number, 1, 2);
    else if (sameIgnoringCase(name, "deathmatch")) this.deathmatch = Math.min(number, 2);
    else if (sameIgnoringCase(name, "no_monsters")) this.noMonsters = number !== 0;
    else return false;
    return true;
  }
}

export const launch: Launch = new Launch();
