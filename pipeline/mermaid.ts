// A plan as a Mermaid flowchart: inputs are rounded, steps square, and outputs slanted.
import { basename } from "node:path";
import { Graph, referencesOf } from "./graph.ts";
import type { Origin, Plan } from "./step.ts";

function quoted(text: string): string {
  return `"${text.replace(/[^\p{L}\p{N} ./:_-]/gu, (character) => `#${character.codePointAt(0)};`)}"`;
}

export function mermaid(plan: Plan, graph: Graph = new Graph()): string {
  graph.addPlan(plan);
  const lines = new Set(["flowchart LR"]);
  const ids = new Map<string, string>();
  const node = (identity: string, shape: string): string => {
    if (!ids.has(identity)) {
      ids.set(identity, `n${ids.size}`);
      lines.add(`  ${ids.get(identity)}${shape}`);
    }
    return ids.get(identity)!;
  };
  const stepNode = (name: string) => node(`step ${name}`, `[${quoted(name)}]`);
  const edge = (from: Origin, to: string): void => {
    if ("step" in from) lines.add(`  ${stepNode(from.step.name)} --> ${to}`);
    else if ("path" in from) lines.add(`  ${node(`input ${from.path}`, `(${quoted(basename(from.path))})`)} --> ${to}`);
  };
  for (const step of graph.steps.values()) {
    const id = stepNode(step.name);
    for (const { origin } of referencesOf(step)) edge(origin, id);
  }
  for (const [path, { origin }] of Object.entries(plan.deliver)) {
    edge(origin, node(`output ${path}`, `[/${quoted(path)}/]`));
  }
  return [...lines].join("\n");
}
