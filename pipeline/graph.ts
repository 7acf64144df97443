// The steps of a build and the edges between them.
import { BuildError } from "./errors.ts";
import { type Origin, type Plan, Ref, type Step } from "./step.ts";

/** A copy of `inputs` with each leaf, be it a reference or plain data, replaced. Labels read like `icon.files[0]`. */
export function mapLeaves(inputs: unknown, replace: (leaf: unknown, label: string) => unknown, label = ""): unknown {
  if (inputs instanceof Ref || typeof inputs !== "object" || inputs === null) {
    if (typeof inputs === "function" || typeof inputs === "symbol") throw new TypeError(`${label} is not data`);
    return inputs === undefined ? undefined : replace(inputs, label);
  }
  if (Array.isArray(inputs)) return inputs.map((item, index) => mapLeaves(item, replace, `${label}[${index}]`));
  // A Map or a typed array would reach the action without reaching its key.
  if (Object.getPrototypeOf(inputs) !== Object.prototype) throw new TypeError(`${label} is not plain data`);
  const below = (key: string) => (label === "" ? key : `${label}.${key}`);
  return Object.fromEntries(Object.entries(inputs).map(([key, item]) => [key, mapLeaves(item, replace, below(key))]));
}

/** The references in a step's inputs, in order. */
export function referencesOf(step: Step): { label: string; origin: Origin }[] {
  const found: { label: string; origin: Origin }[] = [];
  mapLeaves(step.inputs, (leaf, label) => leaf instanceof Ref && found.push({ label, origin: leaf.origin }));
  return found;
}

export function dependenciesOf(step: Step): Step[] {
  return referencesOf(step).flatMap(({ origin }) => "step" in origin ? [origin.step] : []);
}

/** Throws if one of the paths is, or lies inside, another. Case is ignored, as it is on many disks. */
export function rejectOverlaps(paths: string[], owner: string): void {
  const claimed = new Map<string, string>();
  const refuse = (cause: string): never => {
    throw new BuildError({ file: owner, cause, fix: "Give each output a relative path of its own." });
  };
  for (const path of paths.toSorted((a, b) => a.length - b.length)) {
    if (!isPlainPath(path)) refuse(`the output ${JSON.stringify(path)} does not lie inside the output folder`);
    const parts = path.toLowerCase().split("/");
    const other = parts.map((_, depth) => claimed.get(parts.slice(0, depth + 1).join("/"))).find(Boolean);
    if (other !== undefined) refuse(`the outputs ${other} and ${path} overlap`);
    claimed.set(parts.join("/"), path);
  }
}

/** Whether a path stays below the folder that it is joined to, on any system. */
export function isPlainPath(path: string): boolean {
  return path.split("/").every((part) => !["", ".", ".."].includes(part) && !/[\\:\0]/.test(part));
}

function spelling({ module, action, inputs, outputs }: Step): string {
  const named = (origin: Origin) => ("step" in origin ? { ...origin, step: origin.step.name } : origin);
  return JSON.stringify([
    module,
    action,
    outputs,
    mapLeaves(inputs, (leaf) => leaf instanceof Ref ? named(leaf.origin) : leaf),
  ]);
}

/** A step can refer only to steps declared before it, so there are no cycles. */
export class Graph {
  /** By name, each after those that it needs. */
  readonly steps: Map<string, Step> = new Map();
  readonly #seen: Set<Step> = new Set();

  add(step: Step): void {
    if (this.#seen.has(step)) return;
    this.#seen.add(step);
    for (const needed of dependenciesOf(step)) this.add(needed);
    const namesake = this.steps.get(step.name);
    if (namesake === undefined) {
      rejectOverlaps([...step.outputs], `step ${step.name}`);
      this.steps.set(step.name, step);
    } else if (spelling(namesake) !== spelling(step)) {
      throw new TypeError(`two different steps are named ${step.name}`);
    }
  }

  addPlan(plan: Plan): void {
    rejectOverlaps(Object.keys(plan.deliver), "the build's plan");
    for (const { origin } of Object.values(plan.deliver)) if ("step" in origin) this.add(origin.step);
    for (const check of plan.checks ?? []) this.add(check);
  }
}

/** Joins plans, each under a folder of its own. */
export function combine(parts: { folder: string; plan: Plan }[]): Plan {
  const deliveries = parts.flatMap(({ folder, plan }) =>
    Object.entries(plan.deliver).map(([path, ref]) => [`${folder}/${path}`, ref] as const)
  );
  rejectOverlaps(deliveries.map(([path]) => path), "the build's plan");
  return {
    deliver: Object.fromEntries(deliveries),
    checks: parts.flatMap(({ plan }) => plan.checks ?? []),
    notes: [...new Set(parts.flatMap(({ plan }) => plan.notes ?? []))],
  };
}
