// The few string operations that the subset leaves to us. None is for use during play: they allocate.
import { type Bytes, textOf } from "./intrinsics.ts";

export { textOf };

export const LINE_FEED: number = 10;
export const SPACE: number = 32;
const ZERO = 48;

export function upperCode(code: number): number {
  return code >= 97 && code <= 122 ? code - 32 : code;
}

export function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

/** Joining halves keeps a long text from being copied once a character. */
export function upperCase(text: string): string {
  let at = 0;
  while (at < text.length && upperCode(text.charCodeAt(at)) === text.charCodeAt(at)) at++;
  if (at === text.length) return text;
  if (text.length > 1) return upperCase(text.slice(0, text.length >> 1)) + upperCase(rest(text, text.length >> 1));
  return String.fromCharCode(upperCode(text.charCodeAt(0)));
}

/** An eight-byte name, as WADs store them: any case, and ended by a zero if it is shorter. */
export function nameAt(bytes: Bytes, at: number): string {
  let end = at;
  while (end < at + 8 && bytes[end] !== 0) end++;
  return upperCase(textOf(bytes, at, end));
}

export function rest(text: string, start: number): string {
  return text.slice(start, text.length);
}

export function sameIgnoringCase(a: string, b: string): boolean {
  return a.length === b.length && startsIgnoringCase(a, b);
}

export function startsIgnoringCase(text: string, prefix: string): boolean {
  if (text.length < prefix.length) return false;
  for (let i = 0; i < prefix.length; i++) {
    if (upperCode(text.charCodeAt(i)) !== upperCode(prefix.charCodeAt(i))) return false;
  }
  return true;
}

/** Where a name stands in a list, whatever its case, or -1. */
export function findName(names: readonly string[], name: string): number {
  for (let i = 0; i < names.length; i++) if (sameIgnoringCase(names[i], name)) return i;
  return -1;
}

/** Where a character first stands, or the text's length. */
export function findCharacter(text: string, character: string): number {
  let at = 0;
  while (at < text.length && text.charCodeAt(at) !== character.charCodeAt(0)) at++;
  return at;
}

export function trim(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && text.charCodeAt(start) <= SPACE) start++;
  while (start < end && text.charCodeAt(end - 1) <= SPACE) end--;
  return text.slice(start, end);
}

/** The pieces between blanks and any of the separators. */
export function words(text: string, separators: string): string[] {
  const found: string[] = [];
  let start = 0;
  for (let at = 0; at <= text.length; at++) {
    const inWord = at < text.length && text.charCodeAt(at) > SPACE &&
      findCharacter(separators, text.slice(at, at + 1)) === separators.length;
    if (inWord) continue;
    if (at > start) found.push(text.slice(start, at));
    start = at + 1;
  }
  return found;
}

/** The decimal number that the text starts with, wrapping; `otherwise` if there is none. */
export function leadingNumber(text: string, otherwise: number): number {
  const negative = startsIgnoringCase(text, "-");
  let at = negative || startsIgnoringCase(text, "+") ? 1 : 0;
  if (at === text.length || !isDigit(text.charCodeAt(at))) return otherwise;
  let value = 0;
  while (at < text.length && isDigit(text.charCodeAt(at))) {
    value = (Math.imul(value, 10) + text.charCodeAt(at++) - ZERO) | 0;
  }
  return negative ? -value | 0 : value;
}

export function twoDigits(value: number): string {
  return value < 10 ? `0${value}` : `${value}`;
}

/** One step of the hash that traces, checksums and name tables share. */
export function fold(hash: number, value: number): number {
  return (Math.imul(hash, 31) + value) | 0;
}

export function hashBytes(hash: number, bytes: Bytes, start: number, end: number): number {
  for (let i = start; i < end; i++) hash = fold(hash, bytes[i]);
  return hash;
}

export function hashText(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = fold(hash, text.charCodeAt(i));
  return hash;
}
