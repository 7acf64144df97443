// Brings steps up to date. Each is found in the cache, fetched from the shared one, or run.
import { join } from "node:path";
import { deliver } from "./deliver.ts";
import type { Digest } from "./digest.ts";
import { absolute, inPlainWords, signatureOf, statOf } from "./disk.ts";
import { BuildError } from "./errors.ts";
import type { Sightings } from "./files.ts";
import { differences, type Fingerprint, Fingerprinter, type Finished, givenFor } from "./fingerprint.ts";
import { dependenciesOf, Graph, referencesOf } from "./graph.ts";
import { Pool } from "./pool.ts";
import type { RemoteCache } from "./remote.ts";
import type { Plan, Planner, Ref, Step } from "./step.ts";
import { type Result, Store } from "./store.ts";
import { requireTool } from "./tools.ts";

export interface StepReport {
  name: string;
  status: "ran" | "cached";
  ms: number;
  /** Why it ran, or where it was found. */
  reason: string;
}

/** Hears how a build is going. */
export interface Observer {
  started?(name: string): void;
  progressed?(name: string, fraction: number): void;
  finished?(report: StepReport): void;
  waiting?(name: string): void;
  warned?(message: string): void;
}

export interface RunnerOptions {
  cacheFolder: string;
  cacheLimitBytes?: number;
  jobs?: number;
  /** Picks the steps to run although they are cached. */
  force?(name: string): boolean;
  /** With `uploadPrivate`, even what is made from the user's private files is shared. */
  remote?: { url: string; uploadPrivate?: boolean };
  signal?: AbortSignal;
  observer?: Observer;
  /** Receives every input and source file that is looked at. */
  sightings?: Sightings;
}

export const DEFAULT_CACHE_LIMIT_BYTES: number = 8 * 2 ** 30;
/** How often a step is tried while its inputs keep changing under it. */
const ATTEMPTS: number = 3;

type Verdict = Pick<StepReport, "status" | "reason"> & { result: Result };

/** Outputs stay in the cache, where `work` may read them, until it returns. */
export async function withRunner<T>(options: RunnerOptions, work: (runner: Runner) => Promise<T>): Promise<T> {
  const ending = new AbortController();
  const signal = AbortSignal.any([ending.signal, ...options.signal ? [options.signal] : []]);
  try {
    const store = await Store.open(options.cacheFolder, signal);
    const warn = (message: string) => options.observer?.warned?.(message);
    const remote = options.remote && new (await import("./remote.ts")).RemoteCache(options.remote.url, signal, warn);
    const runner = new Runner(options, store, remote, ending);
    try {
      const value = await work(runner);
      await remote?.finish();
      return value;
    } finally {
      await runner.stop();
      await remote?.finish();
      await store.close(options.cacheLimitBytes ?? DEFAULT_CACHE_LIMIT_BYTES).catch((error) => {
        // Housekeeping can wait for the next build, and must not hide this one's outcome.
        if (!(inPlainWords(error, store.root) instanceof BuildError)) throw error;
      });
    }
  } catch (error) {
    throw inPlainWords(error, options.cacheFolder);
  }
}

export class Runner implements Planner {
  readonly graph: Graph = new Graph();
  readonly reports: StepReport[] = [];
  readonly #executions: Map<string, Promise<Finished>> = new Map();
  /** Keys made in this build, which `force` does not make again for a step with another name. */
  readonly #fresh: Set<Digest> = new Set();
  readonly #fingerprinter: Fingerprinter;
  readonly #pool: Pool;

  constructor(
    private readonly options: RunnerOptions,
    private readonly store: Store,
    private readonly remote: RemoteCache | undefined,
    private readonly ending: AbortController,
  ) {
    this.#fingerprinter = new Fingerprinter(store.files, store.memory, options.sightings);
    this.#pool = new Pool(options.jobs ?? navigator.hardwareConcurrency, store.signal);
  }

  /** A failure here cancels nothing else, so a planner may carry on without the value. */
  async evaluate<Value>(step: Step<Value>): Promise<Value> {
    this.graph.add(step);
    return (await this.#finish(step)).result.value as Value;
  }

  /** The path or value behind a reference, building what that takes. */
  async resolve<T>({ origin }: Ref<T>): Promise<T> {
    if (!("step" in origin)) return (origin.kind === "tool" ? requireTool(origin.tool) : origin.path) as T;
    this.graph.add(origin.step);
    return givenFor(origin, await this.#finish(origin.step)) as T;
  }

  /** Runs a plan and returns the paths delivered. The first failure cancels the rest, and delivers nothing. */
  async build(plan: Plan, outFolder: string): Promise<string[]> {
    const steps = this.#stepsOf(plan);
    await Promise.all(steps.map((step) => this.#finish(step).catch((error) => this.ending.abort(error))));
    this.store.signal.throwIfAborted();
    const deliveries = await Promise.all(
      Object.entries(plan.deliver).map(async ([path, { origin }]) => {
        if (origin.kind !== "output") throw new TypeError(`${path} is not the output of a step`);
        const { folder, result } = await this.#finish(origin.step);
        return { from: join(folder, origin.name), to: absolute(outFolder, path), tree: result.outputs[origin.name] };
      }),
    );
    await deliver(deliveries, absolute(outFolder), this.store).catch((error) => {
      throw inPlainWords(error, outFolder);
    });
    return Object.keys(plan.deliver).map((path) => join(outFolder, path));
  }

  /** What `build` would do: the reason for each step that would run. Runs nothing. */
  async preview(plan: Plan): Promise<{ name: string; reason: string | undefined }[]> {
    const finished = new Map<string, Finished>();
    const forecast = async (step: Step): Promise<string | undefined> => {
      const unknown = dependenciesOf(step).find(({ name }) => !finished.has(name));
      if (unknown) return `it needs ${unknown.name}, whose output may change`;
      const print = await this.#fingerprinter.take(step, finished);
      const found = await this.#look(step, print);
      if (typeof found === "string") return found;
      finished.set(step.name, this.#finished(found, print));
    };
    const forecasts = [];
    for (const step of this.#stepsOf(plan)) forecasts.push({ name: step.name, reason: await forecast(step) });
    return forecasts;
  }

  /** Cancels whatever is still running, and waits until it has stopped. */
  async stop(): Promise<void> {
    this.ending.abort();
    await Promise.allSettled(this.#executions.values());
    this.#pool.close();
  }

  #stepsOf(plan: Plan): Step[] {
    this.graph.addPlan(plan);
    const wanted = new Graph();
    wanted.addPlan(plan);
    const steps = [...wanted.steps.values()];
    // A missing tool is reported before any work is done.
    for (const { origin } of steps.flatMap(referencesOf)) if (origin.kind === "tool") requireTool(origin.tool);
    return steps;
  }

  #finish(step: Step): Promise<Finished> {
    if (!this.#executions.has(step.name)) this.#executions.set(step.name, this.#execute(step));
    return this.#executions.get(step.name)!;
  }

  #finished(result: Result, { shareable }: Fingerprint): Finished {
    return { result, folder: this.store.outputFolder(result.key), shareable };
  }

  async #execute(step: Step): Promise<Finished> {
    const needed = new Map(
      await Promise.all(dependenciesOf(step).map(async (other) => [other.name, await this.#finish(other)] as const)),
    );
    const clock = { started: performance.now() };
    for (let attempt = 1;; attempt++) {
      this.store.signal.throwIfAborted();
      const print = await this.#fingerprinter.take(step, needed);
      const verdict = await this.#obtain(step, print, needed, clock);
      if ("result" in verdict) {
        const { result, ...outcome } = verdict;
        const report = { name: step.name, ...outcome, ms: Math.round(performance.now() - clock.started) };
        this.store.memory.set("keys", step.name, result.key);
        this.reports.push(report);
        this.options.observer?.finished?.(report);
        for (const warning of result.warnings) this.options.observer?.warned?.(warning);
        return this.#finished(result, print);
      }
      if (attempt === ATTEMPTS) {
        throw new BuildError({
          file: verdict.edited,
          cause: `it changed while ${step.name} was reading it, ${ATTEMPTS} times in a row`,
          fix: "Build again once nothing is writing to it. If the step itself writes it, exclude it from the inputs.",
        });
      }
    }
  }

  /** The cached result, or the reason why there is none to use. */
  async #look(step: Step, { key, parts }: Fingerprint): Promise<Result | string> {
    if (this.#isForced(step, key)) return "it was forced";
    const found = await this.store.find(key);
    if (found === "damaged") return "its cached result was damaged";
    if (found !== "absent") return found;
    const lastKey = this.store.memory.get("keys", step.name);
    if (lastKey === undefined) return "it has not run before";
    const last = await this.store.fingerprint(lastKey);
    return last ? differences(last, parts) : "its last result is no longer in the cache";
  }

  #isForced(step: Step, key: Digest): boolean {
    return this.options.force?.(step.name) === true && !this.#fresh.has(key);
  }

  async #obtain(
    step: Step,
    print: Fingerprint,
    needed: Map<string, Finished>,
    clock: { started: number },
  ): Promise<Verdict | { edited: string }> {
    const { observer, remote: sharing } = this.options;
    let found = await this.#look(step, print);
    if (typeof found !== "string") return { result: found, status: "cached", reason: "nothing changed" };

    using _alone = await this.store.lock(print.key, () => observer?.waiting?.(step.name));
    found = await this.#look(step, print);
    if (typeof found !== "string") return { result: found, status: "cached", reason: "it had just been built" };

    const remote = print.shareable || sharing?.uploadPrivate ? this.remote : undefined;
    if (remote && !this.#isForced(step, print.key)) {
      using draft = this.store.draft(step.outputs);
      const result = await remote.download(print.key, step.outputs, draft.out);
      if (result) {
        await this.store.commit(draft, result, print.parts);
        return { result, status: "cached", reason: "it came from the shared cache" };
      }
    }

    const ran = await this.#run(step, print, needed, clock);
    if ("edited" in ran) return ran;
    this.#fresh.add(ran.key);
    if (ran.key === print.key) remote?.upload(ran, this.store.outputFolder(ran.key));
    return { result: ran, status: "ran", reason: found };
  }

  async #run(
    step: Step,
    print: Fingerprint,
    needed: Map<string, Finished>,
    clock: { started: number },
  ): Promise<Result | { edited: string }> {
    const { name, module, action, outputs } = step;
    using _place = await this.#pool.place();
    this.store.signal.throwIfAborted();
    clock.started = performance.now();
    this.options.observer?.started?.(name);
    using draft = this.store.draft(outputs);
    const { out, scratch } = draft;
    const order = { module, action, inputs: print.inputs, outputs, out, scratch, cores: this.#pool.size };
    const outcome = await this.#pool.run(order, (fraction) => this.options.observer?.progressed?.(name, fraction));

    const after = await this.#fingerprinter.take(step, needed);
    // A folder may gain an excluded name; any other change to its listing is in the key.
    const edited = [...after.sightings.keys()].find((path) =>
      print.sightings.get(path) !== after.sightings.get(path) && statOf(path)?.isFile
    );
    if (edited !== undefined || after.key !== print.key) return { edited: edited ?? `an input of ${name}` };

    // A Worker keeps the code that it first loaded, so the result of code edited meanwhile gets a key used only once.
    const result: Result = { key: isAsLoaded(print) ? print.key : crypto.randomUUID(), outputs: {}, ...outcome };
    for (const output of outputs) {
      result.outputs[output] = await this.store.files.tree(join(out, output));
      if (result.outputs[output].length === 0) throw new TypeError(`${name} did not write its output ${output}`);
    }
    this.store.signal.throwIfAborted();
    await this.store.commit(draft, result, print.parts);
    return result;
  }
}

function isAsLoaded({ code }: Fingerprint): boolean {
  return code.settled && [...code.sightings].every(([path, seen]) => signatureOf(statOf(path)) === seen);
}
