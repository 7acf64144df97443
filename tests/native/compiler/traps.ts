// Breaks a different promise in each round. Its comment is the trap's message, and a star marks memory safety.
import { asBytes, fixedQuotient, textOf, unsignedDivide } from "../../../native/engine/core/intrinsics.ts";
import { show } from "./output.ts";

class Box {
  value = 1;
}

const numbers = Int32Array.of(0, -1, 0x7fffffff, -0x80000000);
const boxes: (Box | null)[] = [new Box(), null];
const actions: (((round: number) => number) | null)[] = [null, broken];

function broken(round: number): number {
  const zero = numbers[0], minus = numbers[1], highest = numbers[2], lowest = numbers[3];
  const list = [zero];
  if (round === 0) return highest + 1; // 2147483647 + 1 overflows
  if (round === 1) return lowest - 1; // -2147483648 - 1 overflows
  if (round === 2) return (highest * 2) | 0; // 2147483647 * 2 overflows
  if (round === 3) return -lowest; // negating -2147483648 overflows
  if (round === 4) return Math.abs(lowest); // Math.abs(-2147483648) overflows
  if (round === 5) return minus >>> zero; // -1 >>> 0 overflows
  if (round === 6) return fixedQuotient(highest, 2); // fixedQuotient(2147483647, 2) overflows
  if (round === 7) return String.fromCharCode(256 + zero).length; // 256 is not a Latin-1 code
  if (round === 8) return (1 / zero) | 0; // * division by zero
  if (round === 9) return 1 % zero; // * division by zero
  if (round === 10) return unsignedDivide(1, zero); // * division by zero
  if (round === 11) return fixedQuotient(1, zero); // * division by zero
  if (round === 12) return (lowest / minus) | 0; // * -2147483648 / -1 overflows
  if (round === 13) return numbers[4]; // * index 4 is outside a length of 4
  if (round === 14) numbers[minus] = 1; // * index -1 is outside a length of 4
  if (round === 15) list[0] = list.pop()!; // * index 0 is outside a length of 0
  if (round === 16) return "abc".charCodeAt(3 + zero); // * index 3 is outside a length of 3
  if (round === 17) return boxes[1]!.value; // * null is used as an object
  if (round === 18) return actions[zero]!(0); // * null is used as an object
  if (round === 19) return list.pop()! + list.pop()!; // * an empty list is popped
  if (round === 20) list.length = 2; // * a list of 1 cannot be shortened to 2
  if (round === 21) numbers.set(numbers, 1); // * 4 elements do not fit at 1
  if (round === 22) return new Uint8Array(minus).length; // * an array cannot have a length of -1
  if (round === 23) return textOf(asBytes(new Uint8Array(2)), 1, 3).length; // * 1 to 3 is out of range
  return boxes[zero]!.value;
}

export function run(round: number) {
  show("survived", broken(round));
}
