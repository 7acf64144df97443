// An edition's files in the browser. Local storage suits them: the engine must know at once whether a save was kept,
// and a write that fails there leaves the old value.
import { notify } from "./page.ts";

export class Store {
  /** Files that last only as long as the page, such as launch.ini and demos. They hide stored ones. */
  readonly passing: Map<string, Uint8Array<ArrayBuffer>> = new Map();

  constructor(private readonly edition: string) {}

  load(name: string): Uint8Array | null {
    try {
      const text = this.passing.has(name) ? null : localStorage.getItem(this.key(name));
      return text === null ? this.passing.get(name) ?? null : Uint8Array.fromBase64(text);
    } catch {
      return null;
    }
  }

  store(name: string, bytes: Uint8Array): boolean {
    try {
      if (this.passing.has(name)) this.passing.set(name, bytes.slice());
      else localStorage.setItem(this.key(name), bytes.toBase64());
      return true;
    } catch {
      notify(`${name} was not stored: this browser's storage is full or turned off. What it held is unchanged.`);
      return false;
    }
  }

  private key(name: string): string {
    return `doomsmith/${this.edition}/${name}`;
  }
}
