import { Control, CONTROL_NAMES } from "../input/controls.ts";

const PUNCTUATION: Partial<Record<keyof typeof Control, string>> = {
  Space: " ",
  Comma: ",",
  Period: ".",
  Minus: "-",
  Equal: "=",
};

/** By Control. */
const CHARACTERS: readonly string[] = CONTROL_NAMES
  .map((name) => PUNCTUATION[name as keyof typeof Control] ?? name.match(/^(?:Key|Digit)(.)$/)?.[1] ?? "");

/** The capital, digit or mark that a control types, or "". */
export function characterOf(control: Control): string {
  return CHARACTERS[control];
}

/** Whoever used this control has a keyboard within reach. */
export function isAtDesk(control: Control): boolean {
  return control >= Control.MouseUp && control < Control.Remote0;
}

/** A mouse moves at a touch, so that is never taken for "any key". */
export function isMouseMotion(control: Control): boolean {
  return control >= Control.MouseUp && control <= Control.MouseRight;
}
