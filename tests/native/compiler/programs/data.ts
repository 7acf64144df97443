// Initial data of every kind, and what becomes of it as the program runs.
import { asBytes, type Bytes } from "../../../../native/engine/core/intrinsics.ts";
import { output, show, tell } from "../output.ts";

interface Row {
  readonly name: string;
  readonly steps: readonly number[];
  readonly action: Action | null;
  uses: number;
}

type Action = (amount: number, row: Row) => void;

class Link {
  next: Link | null = null;
  private readonly doubled: number;

  constructor(readonly id: number, public weight: number = 3) {
    this.doubled = id * 2;
  }

  total(): number {
    return this.doubled + this.weight;
  }
}

class World {
  readonly width: number = 4;
  readonly cells: Int16Array = Int16Array.of(1, -2, 3, 0);
  readonly notes: Map<string, number> = new Map([["only for top-level code", 0.5]]);
  flags: Uint8Array = new Uint8Array(0);
  ticks: number = 10;

  advance(): World {
    this.ticks += this.width;
    return this;
  }
}

const world = new World();
const SINES = Int32Array.from({ length: 64 }, (_, i) => Math.round(Math.sin(i / 10) * 65536));
const PACKED: Bytes = asBytes(Uint8Array.of(200, 0, 7));
const GRID: readonly Int8Array[] = [Int8Array.of(1, -1), Int8Array.of(-128, 127)];
const ring = [new Link(1), new Link(2, 9), new Link(3)];
ring.forEach((link, i) => link.next = ring[(i + 1) % 3]);
const second = ring[1];
const slots: (Link | null)[] = [null, second];
const history: string[] = ["start"];
const [LOW, HIGH] = "3,40".split(",").map(Number);
let score = 5;
score *= 2;

function add(amount: number): number {
  return score += amount;
}

function use(amount: number, row: Row) {
  row.uses += amount;
}

const ROWS: readonly Row[] = [
  { name: "add", steps: [1, 2], action: add, uses: 0 },
  { name: "idle", steps: [], action: null, uses: 1 },
  { name: "use", steps: [7], action: use, uses: 2 },
];
const REVERSED = [...ROWS].reverse();
let pending: Action = use;

function total(values: Int32Array): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}

export function run(round: number) {
  show("tables", SINES[round + 20] + PACKED[round] + GRID[1][round & 1]++ + PACKED.length + LOW * HIGH);
  for (const row of ROWS) {
    for (const step of row.steps) if (row.action !== null) row.action(step, row);
    output.print(`${row.name} ${row.uses} ${score}`);
  }
  tell("one object in two tables", REVERSED[2 - round] === ROWS[round]);
  tell("functions compare", pending === ROWS[round].action);
  pending = round === 0 ? add : use;
  pending(2, ROWS[1]);

  world.advance().advance().ticks++;
  world.cells[round] -= 40000;
  if (world.flags.length === 0) world.flags = new Uint8Array(world.width);
  world.flags[round] = round > 0 ? 511 : -2;
  show("singleton", world.ticks + world.cells[round] + world.flags[0] + asBytes(world.flags)[1]);

  const fresh = new Link(50 + round);
  fresh.next = second.next;
  second.next = fresh;
  for (let link = second.next; link !== second; link = link.next!) show("ring", link.total());
  if (slots[0] !== null) show("kept", slots[0].id);
  slots[0] = new Link(round, round);
  history.push(`round ${round}`);
  for (const line of history) output.print(line);
  if (round === 1) history.length -= 2;

  const numbers = new Int32Array(40).fill(7);
  numbers.fill(-1, 2, -30);
  numbers.fill(round, 35, 99);
  numbers.set(THREE, 8 + round);
  numbers.copyWithin(9, 7, 14);
  numbers.copyWithin(-3, 8);
  show("array methods", total(numbers) * 100 + numbers[11] * 10 + numbers[38]);
  const bytes = new Uint8Array(5).fill(258);
  bytes.set(PACKED, 1);
  show("from bytes", bytes[0] + bytes[1] + new Uint16Array(9).fill(-2)[8]);
}

const THREE = Int32Array.of(4, 5, 6);
