// Two engines in one process, joined by a network whose weather a test chooses.
import { fileURLToPath } from "node:url";
import { build, stop } from "esbuild";

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(import.meta.resolve("./machine.ts"))],
  define: { "globalThis.doomsmithTarget": JSON.stringify({ wireless: true }) },
  bundle: true,
  write: false,
  globalName: "machine",
});
await stop();
const newMachine = new Function(`${outputFiles[0].text}; return machine;`);

export class Pair {
  /** In seconds. */
  now = 0;
  weather = (_now: number) => [0.004];
  /** Runs before each machine's frame. */
  beforeFrame = (_machine) => {};
  readonly machines;

  constructor(boots = [{}, {}]) {
    this.machines = boots.map((boot, i) => {
      const machine = { ...newMachine(), inbox: [], hosting: false, joined: false };
      const other = () => this.machines[1 - i];
      const together = () => machine.hosting ? other().joined : machine.joined && other().hosting;
      const leave = () => void (machine.hosting = machine.joined = false);
      Object.assign(machine.radio, {
        openRadio: () => true,
        closeRadio: leave,
        leaveNetwork: leave,
        joinNetwork: () => machine.joined = other().hosting,
        hostNetwork: () => machine.hosting = true,
        hasPeer: together,
        radioAddress: () => 1000 + i,
        radioMilliseconds: () => Math.round(this.now * 1000) + i * 123456,
        sendPacket: (words, count) => {
          for (const delay of together() ? this.weather(this.now) : []) {
            other().inbox.push({ due: this.now + delay, words: words.slice(0, count) });
          }
        },
        receivePacket: (into) => {
          const next = machine.inbox.findIndex(({ due }) => due <= this.now);
          const [{ words }] = next < 0 ? [{ words: [] }] : machine.inbox.splice(next, 1);
          into.set(words);
          return words.length;
        },
      });
      return Object.assign(machine, machine.bootEngine(boot));
    });
  }

  run(seconds: number, done = () => false) {
    for (let frame = 0; frame < seconds * 60 && !done(); frame++) {
      this.now += 1 / 60;
      for (const machine of this.machines) {
        this.beforeFrame(machine);
        machine.engine.advance(1, 60);
      }
    }
  }

  /** The first machine starts first, and so hosts. */
  start({ map = 1, deathmatch = 0 } = {}) {
    const [first, second] = this.machines;
    first.search(2, map, deathmatch);
    this.run(0.5);
    second.search(4, 2, 0);
    this.run(20, () => this.machines.every(({ session }) => session.linked && !session.menuOpen));
    return this.machines;
  }
}
