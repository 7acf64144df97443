// Operands, arguments and the parts of an assignment are evaluated from left to right.
import { output, show, tell } from "../output.ts";

class Box {
  value = 0;
  add(amount: number): number {
    return this.value += amount;
  }
}

let counter = 0;
let current = new Int32Array(8);
const spare = new Int32Array(8);
const boxes = [new Box(), new Box()];
let list: number[] = [];

function next(): number {
  return ++counter;
}

function swap(): number {
  current = spare;
  return 5;
}

function grow(): number {
  for (let i = 0; i < 40; i++) list.push(i);
  return 1;
}

function three(a: number, b: number, c: number): number {
  return a * 10000 + b * 100 + c;
}

function box(): Box {
  return boxes[next() & 1];
}

export function run(round: number) {
  counter = round;
  show("difference", next() - next() * 2);
  show("arguments", three(next(), counter, next()));
  show("read first", counter + next() + counter);
  counter += next();
  show("compound", counter);
  let i = 1;
  show("locals", three(i++, i, ++i) + (i = 7) + i--);
  i += i++ + i;
  show("local compound", i);

  const before = current;
  current[2] = swap();
  current[3] += swap();
  show("array first", before[2] * 100 + spare[2] * 10 + spare[3]);
  i = 0;
  current[i++] = i++;
  current[i++] += i;
  current[i] = i = 6;
  show("index first", three(current[0], current[2], current[3]));

  list = [9, 8];
  list[0] = grow();
  list[1] += grow();
  const moved = list[grow()];
  list.push(grow());
  show("items that move", three(list[0], moved, list.length));
  show("popped", list.pop()! - list.pop()!);

  box().value += next();
  box().value++;
  show("method", box().add(next()) - box().value--);
  tell("short circuit", next() < 0 && next() > 0 || next() > 0 || next() > 0);
  while (next() - next() < 0 && i-- > 3) output.print(`${next()} ${counter} ${next()}`);
  show("chosen", (next() & 1) === 0 ? next() - next() : (i++, next() + i));
  const bytes = new Uint8Array(2);
  show("assigned value", (bytes[0] = 300 + round) + bytes[0] + --bytes[1] + bytes[1]);
}
