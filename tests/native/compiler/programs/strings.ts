// Strings, including those that would break out of a careless literal or comment.
import { asBytes, textOf } from "../../../../native/engine/core/intrinsics.ts";
import { output, show, tell } from "../output.ts";

const AWKWARD = ['"); abort(); ("', "??/", "*/ %s %n \\", "\x001\x7f\t2", "café \xff", ""];
const LUMP = asBytes(Uint8Array.of(68, 0xe9, 0, 77));
let kept: string | null = null;

function reversed(text: string): string {
  let result = "";
  for (let i = text.length - 1; i >= 0; i--) result += String.fromCharCode(text.charCodeAt(i));
  return result;
}

export function run(round: number) {
  for (const text of AWKWARD) {
    output.print(reversed(text) + "|" + text);
    show("last code", text === "" ? -1 : text.charCodeAt(text.length - 1));
    tell("same", reversed(reversed(text)) === text);
  }
  output.print(round + 1 + ":" + round + 1 + `${-round - 2147483646}` + `${""}`);
  const word = `doomsmith${round}`;
  output.print(`${word.slice(4)} ${word.slice(0, round)} ${word.slice(-3, 99)} [${word.slice(5, 2)}]`);
  output.print(textOf(LUMP, round, 4) + textOf(LUMP, 9, round));
  tell("null is no string", kept !== "" && kept !== word.slice(0, 9) + (round - 1));
  tell("nothing kept", kept === null);
  kept = word;
}
