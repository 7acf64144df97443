// CGFX files are 32-bit words that refer to one another by offsets from the referring word. This lays out a nested
// list of words, labels and references, so that a model can be declared without a single address.
import { alignUp } from "../../../pipeline/layout.ts";

/** A number is one word, and a string refers to that text in the string pool. */
export type Item =
  | number
  | string
  | Uint8Array
  | { label: string }
  | { offsetTo: string; from?: string }
  | { alignTo: number; ahead: number }
  | readonly Item[];

export const label = (name: string): Item => ({ label: name });
export const to = (name: string): Item => ({ offsetTo: name });
export const distance = (from: string, name: string): Item => ({ offsetTo: name, from });
/** Pads until the address `ahead` bytes on is a multiple. */
export const alignTo = (multiple: number, ahead: number = 0): Item => ({ alignTo: multiple, ahead });
export const zeros = (words: number): Item => new Uint8Array(words * 4);
export const floats = (...values: number[]): Item => new Uint8Array(Float32Array.from(values).buffer);
export const ascii = (text: string): Item => new TextEncoder().encode(text);

const poolLabel = (text: string): string => `"${text}"`;

export function stringPool(texts: string[]): Item {
  return texts.map((text) => [label(poolLabel(text)), ascii(`${text}\0`)]);
}

export function assemble(root: Item): Uint8Array {
  const addresses = new Map<string, number>();
  const placed: [at: number, item: number | Uint8Array | { offsetTo: string; from?: string }][] = [];
  let size = 0;
  (function place(item: Item): void {
    if (typeof item === "string") place(to(poolLabel(item)));
    else if (typeof item === "number" || item instanceof Uint8Array || "offsetTo" in item) {
      placed.push([size, item]);
      size += item instanceof Uint8Array ? item.length : 4;
    } else if ("label" in item) addresses.set(item.label, size);
    else if ("alignTo" in item) size = alignUp(size + item.ahead, item.alignTo) - item.ahead;
    else item.forEach(place);
  })(root);

  function addressOf(name: string): number {
    const address = addresses.get(name);
    if (address === undefined) throw new Error(`the model has no label ${name}`);
    return address;
  }

  const bytes = new Uint8Array(size);
  const view = new DataView(bytes.buffer);
  for (const [at, item] of placed) {
    if (item instanceof Uint8Array) bytes.set(item, at);
    else if (typeof item === "number") view.setUint32(at, item, true);
    else view.setInt32(at, addressOf(item.offsetTo) - (item.from ? addressOf(item.from) : at), true);
  }
  return bytes;
}

interface Node {
  name: string;
  /** The bit of a name that picks a child. The root's is above all others. */
  bit: number;
  children: Node[];
}

/** A dictionary is a Patricia tree over the names. `entries` gives the label of the object for each name. */
export function dictionary(at: string, entries: Record<string, string>): Item {
  const bitOf = (name: string, bit: number): number => name.charCodeAt(bit >>> 3) >> bit % 8 & 1;
  const root: Node = { name: "", bit: 0xffffffff, children: [] };
  root.children.push(root, root);

  /** The last node on the name's path whose bit is above `floor`, and the node after it. */
  function walk(name: string, floor: number): [parent: Node, child: Node] {
    let [parent, child] = [root, root.children[0]];
    while (child.bit < parent.bit && child.bit > floor) {
      [parent, child] = [child, child.children[bitOf(name, child.bit)]];
    }
    return [parent, child];
  }

  const nodes = [root];
  for (const name of Object.keys(entries)) {
    const nearest = walk(name, -1)[1].name;
    let bit = Math.max(name.length, nearest.length) * 8;
    while (bitOf(name, bit) === bitOf(nearest, bit)) bit--;
    const [parent, displaced] = walk(name, bit);
    const node: Node = { name, bit, children: [displaced, displaced] };
    node.children[bitOf(name, bit)] = parent.children[bitOf(name, parent.bit)] = node;
    nodes.push(node);
  }
  return [
    [label(at), ascii("DICT"), 12 + 16 * nodes.length, nodes.length - 1],
    nodes.map(({ name, bit, children: [left, right] }) => [
      [bit, nodes.indexOf(left) | nodes.indexOf(right) << 16],
      name === "" ? zeros(2) : [name, to(entries[name])],
    ]),
  ];
}
