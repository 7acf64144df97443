// What each of Doom 1.9's line specials does, and what sets it off.
import { isPsx } from "../data/disc.ts";

// deno-fmt-ignore
export enum Trigger { None, Walk, Switch, Gun, Push }

// deno-fmt-ignore
export enum Job {
  Door, FastDoor, Lift, StopLift, Floor, Stairs, Donut, Ceiling, StopCeiling,
  SetLight, BrightestLight, DarkestLight, Strobe, Teleport, MonsterTeleport, Exit, SecretExit, ClubMusic,
}

// deno-fmt-ignore
export enum DoorStyle { OpenThenClose, Open, Close, CloseThenOpen, OpenLater }

// deno-fmt-ignore
export enum LiftStyle { DownThenUp, FastDownThenUp, Perpetual, RaiseToNext, Raise24, Raise32 }

// deno-fmt-ignore
export enum FloorStyle {
  DownToHighest, FastDownToHighest, DownToLowest, DownToLowestAndChange, UpToCeiling, UpAndCrush, UpToNext,
  FastUpToNext, Up24, Up24AndChange, Up512, UpByTexture,
}

// deno-fmt-ignore
export enum CeilingStyle { DownToFloor, DownNearFloor, UpToHighest, Crusher, FastCrusher, SilentCrusher }

// deno-fmt-ignore
export enum Lock { None, Blue, Yellow, Red }

export interface LineSpecial {
  trigger: Trigger;
  repeats: boolean;
  lock: Lock;
  forMonsters: boolean;
  job: Job;
  /** The job's style, a stair's height or a light level. */
  detail: number;
}

export const SCROLLING_WALL: number = 48;
/** The first of four: left, right, up and down. */
export const FIRST_PSX_SCROLLER: number = 200;

// Each entry is W, S, G or P for its trigger; 1 for once or R for repeatedly; m if monsters can set it off too;
// b, y or r for its key; and its number.
const JOBS: [Job, number, string][] = [
  [Job.Door, DoorStyle.OpenThenClose, "W1m:4 WR:90 S1:29 SR:63 PRm:1 PRb:26 PRy:27 PRr:28"],
  [Job.Door, DoorStyle.Open, "W1:2 WR:86 S1:103 SR:61 GRm:46 P1:31 P1mb:32 P1my:34 P1mr:33"],
  [Job.Door, DoorStyle.Close, "W1:3 WR:75 S1:50 SR:42"],
  [Job.Door, DoorStyle.CloseThenOpen, "W1:16 WR:76"],
  [Job.FastDoor, DoorStyle.OpenThenClose, "W1:108 WR:105 S1:111 SR:114 PR:117"],
  [Job.FastDoor, DoorStyle.Open, "W1:109 WR:106 S1:112 SR:115 P1:118 S1b:133 SRb:99 S1y:137 SRy:136 S1r:135 SRr:134"],
  [Job.FastDoor, DoorStyle.Close, "W1:110 WR:107 S1:113 SR:116"],
  [Job.Lift, LiftStyle.DownThenUp, "W1m:10 WRm:88 S1:21 SR:62"],
  [Job.Lift, LiftStyle.FastDownThenUp, "W1:121 WR:120 S1:122 SR:123"],
  [Job.Lift, LiftStyle.Perpetual, "W1:53 WR:87"],
  [Job.Lift, LiftStyle.RaiseToNext, "W1:22 WR:95 S1:20 SR:68 G1:47"],
  [Job.Lift, LiftStyle.Raise24, "S1:15 SR:66"],
  [Job.Lift, LiftStyle.Raise32, "S1:14 SR:67"],
  [Job.StopLift, 0, "W1:54 WR:89"],
  [Job.Floor, FloorStyle.DownToHighest, "W1:19 WR:83 S1:102 SR:45"],
  [Job.Floor, FloorStyle.FastDownToHighest, "W1:36 WR:98 S1:71 SR:70"],
  [Job.Floor, FloorStyle.DownToLowest, "W1:38 WR:82 S1:23 SR:60"],
  [Job.Floor, FloorStyle.DownToLowestAndChange, "W1:37 WR:84"],
  [Job.Floor, FloorStyle.UpToCeiling, "W1:5 WR:91 S1:101 SR:64 G1:24"],
  [Job.Floor, FloorStyle.UpAndCrush, "W1:56 WR:94 S1:55 SR:65"],
  [Job.Floor, FloorStyle.UpToNext, "W1:119 WR:128 S1:18 SR:69"],
  [Job.Floor, FloorStyle.FastUpToNext, "W1:130 WR:129 S1:131 SR:132"],
  [Job.Floor, FloorStyle.Up24, "W1:58 WR:92"],
  [Job.Floor, FloorStyle.Up24AndChange, "W1:59 WR:93"],
  [Job.Floor, FloorStyle.Up512, "S1:140"],
  [Job.Floor, FloorStyle.UpByTexture, "W1:30 WR:96"],
  [Job.Stairs, 8, "W1:8 S1:7"],
  [Job.Stairs, 16, "W1:100 S1:127"],
  [Job.Donut, 0, "S1:9"],
  [Job.Ceiling, CeilingStyle.DownToFloor, "S1:41 SR:43"],
  [Job.Ceiling, CeilingStyle.DownNearFloor, "W1:44 WR:72"],
  // The original then tries to lower the floor too, but always finds the sector busy with its ceiling.
  [Job.Ceiling, CeilingStyle.UpToHighest, "W1:40"],
  [Job.Ceiling, CeilingStyle.Crusher, "W1:25 WR:73 S1:49"],
  [Job.Ceiling, CeilingStyle.FastCrusher, "W1:6 WR:77"],
  [Job.Ceiling, CeilingStyle.SilentCrusher, "W1:141"],
  [Job.StopCeiling, 0, "W1:57 WR:74"],
  [Job.SetLight, 35, "W1:35 WR:79 SR:139"],
  [Job.SetLight, 255, "W1:13 WR:81 SR:138"],
  [Job.BrightestLight, 0, "W1:12 WR:80"],
  [Job.DarkestLight, 0, "W1:104"],
  [Job.Strobe, 0, "W1:17"],
  [Job.Teleport, 0, "W1m:39 WRm:97"],
  [Job.MonsterTeleport, 0, "W1m:125 WRm:126"],
  [Job.Exit, 0, "WR:52 S1:11"],
  [Job.SecretExit, 0, "WR:124 S1:51"],
];

/** The PlayStation's come after those, and replace them. Its monsters try no locked doors. */
const PSX_JOBS: typeof JOBS = [
  [Job.Door, DoorStyle.Open, "P1b:32 P1y:34 P1r:33"],
  [Job.FastDoor, DoorStyle.Open, "SRb:133 SRy:137 SRr:135"],
  [Job.Exit, 0, "W1:52"],
  [Job.ClubMusic, 0, "W1:142"],
];

function tabulate(jobs: typeof JOBS): LineSpecial[] {
  const nothing = { trigger: Trigger.None, repeats: false, lock: Lock.None, forMonsters: false, job: 0, detail: 0 };
  const table = new Array<LineSpecial>(256).fill(nothing);
  for (const [job, detail, entries] of jobs) {
    for (const entry of entries.split(" ")) {
      const [letters, number] = entry.split(":");
      table[Number(number)] = {
        trigger: "WSGP".indexOf(letters[0]) + 1,
        repeats: letters[1] === "R",
        lock: "byr".indexOf(letters.at(-1)!) + 1,
        forMonsters: letters.includes("m"),
        job,
        detail,
      };
    }
  }
  return table;
}

const PC_SPECIALS: readonly LineSpecial[] = tabulate(JOBS);
const PSX_SPECIALS: readonly LineSpecial[] = tabulate([...JOBS, ...PSX_JOBS]);

export function specialNumbered(number: number): LineSpecial {
  return isPsx() ? PSX_SPECIALS[number] : PC_SPECIALS[number];
}
