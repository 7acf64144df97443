// A folder with a cache and an output folder, and short ways to build in it.
import { existsSync } from "node:fs";
import { withRunner } from "../../../pipeline/runner.ts";
import { file, lazy, step } from "../../../pipeline/step.ts";
import { Folder, until } from "../../support/cli.ts";

const code = lazy(import.meta, () => import("./actions.ts"));

export function act(name, action, inputs, outputs = ["text"]) {
  return step({ name, code, action, inputs, outputs });
}

export function delivering(last) {
  return { deliver: { "out.txt": last.output("text") } };
}

export class Project extends Folder {
  warnings = [];

  constructor() {
    super();
    this.write("in.txt", "abc");
  }

  /** The step that most tests use: in.txt in capitals. */
  shout(more = {}, options = {}) {
    return act("shout", "shout", { from: [file(this.path("in.txt"), options)], ...more });
  }

  get out() {
    return this.read("dist/out.txt");
  }

  open(options, work) {
    const observer = { warned: (message) => this.warnings.push(message), ...options.observer };
    return withRunner({ cacheFolder: this.path("cache"), jobs: 2, ...options, observer }, work);
  }

  /** Builds a plan, or one step as out.txt. Returns the reason of each step that ran, by name. */
  build(wanted, options = {}) {
    return this.open(options, async (runner) => {
      await runner.build(wanted.deliver ? wanted : delivering(wanted), this.path("dist"));
      const ran = runner.reports.filter(({ status }) => status === "ran");
      return Object.fromEntries(ran.map(({ name, reason }) => [name, reason]));
    });
  }

  async ran(wanted, options) {
    return Object.keys(await this.build(wanted, options)).sort();
  }

  gate(name) {
    const path = this.path(name);
    return {
      path,
      reached: () => until(() => existsSync(`${path}.reached`)),
      open: () => this.write(`${name}.open`, ""),
    };
  }

  stored(part = "entries") {
    const folder = this.path(`cache/doomsmith-store/${part}`);
    return [...Deno.readDirSync(folder)].map(({ name }) => `${folder}/${name}`);
  }
}
