// Statements, jumps, scopes, and names that C or Lua would take for something else.
import { fail, targetConstant } from "../../../../native/engine/core/intrinsics.ts";
import { show, tell } from "../output.ts";

enum Suit {
  Clubs,
  Hearts = 5,
  Spades,
  Joker = -3,
}

const WIDE: boolean = targetConstant<boolean>("wide", false);

function worth(suit: Suit): number {
  switch (suit) {
    case Suit.Clubs:
      return 1;
    case Suit.Hearts:
    case Suit.Spades:
      return 2;
    case Suit.Joker:
      return 9;
  }
}

function falling(value: number): number {
  let total = 0;
  switch (value) {
    case 0:
      total += 1;
      // Falls through.
    default: {
      const twice = value * 2;
      total += twice;
      if (value === 4) break;
    }
    // Falls through.
    case 2:
      total += 100;
      break;
    case 3:
  }
  return total;
}

function refuse(value: number): never {
  fail(`${value} is negative`);
}

function factorial(n: number, product: number = 1): number {
  return n < 0 ? refuse(n) : n === 0 ? product : factorial(n - 1, product * n);
}

function isEven(n: number): boolean {
  return n === 0 || !isEven(n - 1);
}

function names(int: number, NULL: number, $: number, unused: number): number {
  const ds_1 = int++ + int, int32_t = NULL, end = $, größe = 2;
  {
    const int = end + ds_1;
    $ += int;
  }
  for (let int = 0; int < 2; int++) $ += int32_t * größe;
  return WIDE ? unused : $ + int;
}

export function run(round: number) {
  show("enums", worth(Suit.Joker) * 10 + worth((5 + (round & 1)) as Suit));
  for (let value = 0; value < 5; value++) show("switch", falling(value));
  let total = 0;
  rows: for (let row = 0, limit = 6; row < limit; row++, limit--) {
    for (const column of [3, 1, 2, 0]) {
      switch (column + row) {
        case 1:
          continue;
        case 2:
          continue rows;
        case 5:
          break rows;
      }
      total = total * 3 + column;
    }
  }
  show("labels", total);
  do {
    if (total % 2 === 0) continue;
    else if (total > 1000) total -= 500;
    else total -= 2;
  } while (--total % 5 !== 0);
  for (;;) if (++total % 7 === 0) break;
  show("loops", total);
  const growing = [1];
  for (const item of growing) if (item < 20) growing.push(item * 2);
  show("for of sees growth", growing.length);
  show("recursion", factorial(round + 8));
  tell("even", isEven(round + 10) === !WIDE);
  show("names", names(1, 2, round, 4));
  if (WIDE) show("outside the subset, but never read", Math.sqrt(round));
  if (round === 2) factorial(-4);
}
