// The one thing that the test programs ask of a host.
import { external } from "../../../native/engine/core/intrinsics.ts";

export const output = external<{ print(line: string): void }>();

export function show(label: string, value: number) {
  output.print(`${label} ${value}`);
}

export function tell(label: string, truth: boolean) {
  output.print(label + (truth ? " yes" : " no"));
}
