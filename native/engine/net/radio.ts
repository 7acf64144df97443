// What wireless play asks of a platform that has it.
import { external } from "../core/intrinsics.ts";

export interface Radio {
  /** False if wireless is switched off. */
  openRadio(): boolean;
  closeRadio(): void;
  /** Looks once for a network of this game's, and joins it. */
  joinNetwork(): boolean;
  hostNetwork(): boolean;
  leaveNetwork(): void;
  /** Whether the network has both machines on it. */
  hasPeer(): boolean;
  /** It may be lost, repeated, or overtaken by a later one. */
  sendPacket(words: Int32Array, count: number): void;
  /** The words received, or 0 if nothing is waiting. */
  receivePacket(into: Int32Array): number;
  /** A number that differs from one machine to the next. */
  radioAddress(): number;
  /** A clock that runs even while the game does not. It may wrap. */
  radioMilliseconds(): number;
}

export const radio: Radio = external<Radio>();

export function millisecondsSince(then: number): number {
  return (radio.radioMilliseconds() - then) | 0;
}
