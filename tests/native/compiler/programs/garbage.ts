// What is reachable survives collection, by whatever path and however long the chain.
import { show } from "../output.ts";

class Node {
  readonly label: string;
  readonly samples: Int16Array = new Int16Array(3);
  children: Node[] | null = null;

  constructor(readonly value: number, readonly next: Node | null) {
    this.label = `node ${value}`;
    this.samples[1] = value & 255;
  }
}

const anchor = new Node(-1, null);
const shelves: Node[][] = [[], []];
let chain: Node | null = null;

function weigh(first: Node | null): number {
  let sum = 0;
  for (let node = first; node !== null; node = node.next) {
    sum = (sum + node.value + node.label.charCodeAt(node.label.length - 1) + node.samples[1]) | 0;
  }
  return sum;
}

export function run(round: number) {
  show("chain", weigh(chain));
  for (const shelf of shelves) for (const node of shelf) show("shelved", weigh(node));
  if (anchor.children !== null) show("anchored", weigh(anchor.children[0].children![1]));

  for (let i = 0; i < 10000; i++) chain = new Node(i + round, i === 5000 && round === 1 ? null : chain);
  shelves[round & 1].push(new Node(round, new Node(7, anchor)));
  const parent = new Node(round, null);
  parent.children = [parent, new Node(99, parent)];
  anchor.children = [parent];
}
