// APT:U, with HOME Menu and the lid behind it. The title must take each step in order, and without delay.
import { type Commands, narrow, type Reply, type Request, Session } from "../ipc.ts";
import type { Kernel } from "../kernel.ts";
import { viewOf } from "../memory.ts";
import { KernelEvent, Mutex } from "../objects.ts";
import { demand } from "../violation.ts";
import type { Display } from "./display.ts";
import type { Dsp } from "./dsp.ts";

// deno-fmt-ignore
enum Signal { Home = 1, MayWeSleep = 3, GoingToSleep = 5, Awake, Shutdown, Power, Close = 11 }
// deno-fmt-ignore
enum Message { Start = 1, Response = 3, Resume = 11, Close, HomeAgain = 15, Capture }

/** Where the title stands. The stages from "preparing" to "suspended" are the way to HOME Menu. */
export type Stage =
  | "loaded"
  | "initialised"
  | "enabled"
  | "waiting"
  | "in front"
  | "preparing"
  | "capturing"
  | "captured"
  | "confirmed"
  | "jumped"
  | "suspended"
  | "closing"
  | "returning"
  | "finalised"
  | "closed"
  | "returned to the launcher";

const [TITLE_ID, MENU_ID, ERROR]: number[] = [0x300, 0x101, 0xc8a0cfef];
/** Longer than this, and the console seems to have hung. */
const PATIENCE_SECONDS: number = 1;

export class HomeMenu {
  stage: Stage = "loaded";
  lid: "open" | "shut" | "asking" | "settling" | "asleep" = "open";

  readonly #lock: Mutex = new Mutex();
  readonly #signalEvent: KernelEvent = new KernelEvent();
  readonly #messageEvent: KernelEvent = new KernelEvent();
  readonly #signals: Signal[] = [];
  #message?: Message;
  #orderedToClose: boolean = false;
  /** The first offer of a capture is always refused. */
  #menuBusy: boolean = false;
  #handOvers: number = 0;

  /** `running` is false when the Homebrew Launcher was booted in HOME Menu's place. */
  constructor(
    private readonly kernel: Kernel,
    private readonly display: Display,
    private readonly dsp: Dsp,
    private readonly running: boolean,
  ) {
    this.#expect("finish the start-up handshake", () => !["loaded", "initialised", "enabled"].includes(this.stage));
  }

  pressHome(): void {
    this.#leaveFor(Signal.Home);
  }

  pressPower(): void {
    this.#leaveFor(Signal.Power);
  }

  /** With `homeAgain`, HOME Menu asks for the console straight back. */
  resume(homeAgain: boolean = false): void {
    if (this.stage !== "suspended") throw new Error(`The title is not suspended, but ${this.stage}`);
    this.#post(homeAgain ? Message.HomeAgain : Message.Resume);
  }

  /** As from HOME Menu if the title is suspended, and otherwise as when the battery runs out. */
  close(): void {
    this.#orderedToClose = true;
    const behind = ["loaded", "initialised", "enabled", "waiting", "suspended"].includes(this.stage);
    if (behind) this.#post(Message.Close);
    else this.#signal(Signal.Shutdown);
    this.#expect("close", () => this.kernel.ended);
  }

  shutLid(): void {
    this.lid = "shut";
    this.#askToSleep();
  }

  openLid(): void {
    if (this.lid === "asleep" || this.lid === "settling") this.#signal(Signal.Awake);
    this.lid = "open";
    this.display.asleep = false;
  }

  /** For the service directory, when a title with no HOME Menu asks for the launcher again. */
  relaunch(): void {
    this.#advance("finalised", "returned to the launcher");
  }

  readonly commands: Commands = {
    0x00010040: () => [0, 0, 0, 0, this.kernel.open(this.#lock)], // GetLockHandle
    ...this.#underLock({
      0x00020080: (request) => { // Initialize
        request.expectWords(TITLE_ID, 0);
        this.#advance("loaded", "initialised");
        return [0, 1 << 26, this.kernel.open(this.#signalEvent), this.kernel.open(this.#messageEvent)];
      },
      0x00030040: () => this.#advance("initialised", "enabled"), // Enable
      0x00430040: () => { // NotifyToWait
        if (this.stage !== "enabled") return this.#advance("jumped", "suspended");
        this.stage = "waiting";
        if (!this.#orderedToClose) this.kernel.clock.after(0.01, () => this.#post(Message.Start));
      },
      0x01020000: () => [0, narrow(this.kernel.launch.model === "new")], // CheckNew3DS
      0x00050040: () => [0, 0, 0, MENU_ID, TITLE_ID], // GetAppletManInfo
      0x00090040: ({ words: [id] }) => [0, narrow(id === MENU_ID && this.running)], // IsRegistered
      0x000b0040: () => { // InquireNotification
        this.#signalEvent.signalled = this.#signals.length > 1;
        return [0, this.#signals.shift() ?? 0];
      },
      0x000e0080: (request) => this.#glance(request),
      0x000d0080: (request) => this.#receive(request),
      0x004b00c2: (request) => this.#utility(request),

      0x003e0080: ({ words: [, accept] }) => { // ReplySleepQuery
        if (this.lid !== "asking") return;
        this.lid = accept ? "settling" : "shut";
        if (accept) this.#signal(Signal.GoingToSleep);
      },
      0x003f0040: () => { // ReplySleepNotificationComplete
        if (this.lid !== "settling") return;
        demand(!this.dsp.loaded, "sound", "the console went to sleep with the DSP running");
        this.lid = "asleep";
        this.display.asleep = true;
        this.display.black ||= this.display.hasRights;
      },

      0x002b0000: () => { // PrepareToJumpToHomeMenu
        this.#advance("in front", "preparing");
        this.#menuBusy = true;
      },
      0x000c0104: (request) => { // SendParameter
        request.expectWords(TITLE_ID, MENU_ID, Message.Capture, 0x20);
        request.handle();
        this.#checkCapture(request);
        const busy = this.#menuBusy;
        this.#menuBusy = false;
        if (busy) return [ERROR];
        this.#advance("preparing", "capturing");
        this.kernel.clock.after(0.03, () => this.#post(Message.Response));
      },
      0x00400042: (request) => { // SendCaptureBufferInfo
        this.#checkCapture(request);
        this.#advance("captured", "confirmed");
      },
      0x002c0044: (request) => this.#handOver(request, "confirmed", "jumped"), // JumpToHomeMenu

      0x00220040: () => void (this.stage = "closing"), // PrepareToCloseApplication
      0x00270044: (request) => { // CloseApplication
        const returns = this.kernel.launch.arguments && !this.#orderedToClose;
        demand(!returns, "applet", "a .3dsx that quits must return to the launcher");
        this.#handOver(request, "closing", "closed");
      },
      0x00310100: (request) => { // PrepareToDoApplicationJump
        request.expectWords(2, 0, 0, 0);
        demand(this.running && !this.#orderedToClose, "applet", "there is nothing to jump to");
        this.#advance("in front", "returning");
      },
      0x00320084: (request) => { // DoApplicationJump
        request.copied(0, request.words[0]);
        request.copied(2, request.words[1]);
        this.#letGo("returning", "returned to the launcher");
      },
      0x00040040: () => this.#letGo("in front", "finalised"), // Finalize
    }),
  };

  #underLock(commands: Commands): Commands {
    const locked = (command: Commands[number]) => (request: Request): Reply => {
      demand(this.#lock.depth > 0 && this.#lock.owner === request.thread, "applet", "a request without APT's lock");
      const sessions = this.kernel.held.filter((object) => object instanceof Session && object.name === "APT:U");
      demand(sessions.length === 1, "applet", "a session with APT was kept, and other programs need it");
      return command(request);
    };
    return Object.fromEntries(Object.entries(commands).map(([header, command]) => [header, locked(command)]));
  }

  #advance(from: Stage, to: Stage): void {
    demand(this.stage === from, "applet", `a title must be "${from}" to become "${to}", and it is "${this.stage}"`);
    this.stage = to;
  }

  #expect(what: string, done: () => boolean): void {
    this.kernel.clock.after(PATIENCE_SECONDS, () => demand(done(), "applet", `the title did not ${what} in time`));
  }

  #signal(signal: Signal): void {
    this.#signals.push(signal);
    this.#signalEvent.signalled = true;
  }

  #post(message: Message): void {
    this.#message = message;
    this.#messageEvent.signalled = true;
    this.#expect(`receive ${Message[message]}`, () => this.#message !== message);
  }

  #leaveFor(signal: Signal): void {
    if (this.stage !== "in front") return;
    this.#signal(signal);
    const before = this.#handOvers;
    this.#expect("give way to HOME Menu", () => this.#handOvers > before || this.lid !== "open");
  }

  #askToSleep(): void {
    if (this.lid !== "shut") return;
    this.lid = "asking";
    this.#signal(Signal.MayWeSleep);
    this.#expect("let the console sleep", () => this.lid === "asleep" || this.lid === "open");
  }

  #glance(request: Request): Reply {
    request.expectWords(TITLE_ID);
    request.receiveBuffer(request.words[1]);
    if (this.#message === undefined) return [ERROR];
    const handle = this.#message === Message.Response ? this.kernel.open(new KernelEvent()) : 0;
    return [0, MENU_ID, this.#message, 0, 0, handle];
  }

  #receive(request: Request): Reply {
    const [reply, message] = [this.#glance(request), this.#message];
    this.#message = undefined;
    if (message === Message.Response) this.#advance("capturing", "captured");
    else if (message !== undefined && message !== Message.Close) {
      this.#advance(message === Message.Start ? "waiting" : "suspended", "in front");
      this.display.offered = true;
    }
    return reply;
  }

  #utility(request: Request): Reply {
    const [utility, size] = request.words;
    const sizes: Record<number, number> = { 4: 1, 5: 8, 7: 4 }; // ShellCheck, Lock, Unlock
    request.expect(sizes[utility] === size, `utility ${utility} does not take ${size} bytes`);
    request.copied(1, size);
    request.receiveBuffer(1);
    if (utility === 4) this.#askToSleep();
    return [0, 0];
  }

  #checkCapture(request: Request): void {
    const block = viewOf(request.copied(0, 0x20));
    const { stereo, vramSaved } = this.display;
    const right = stereo ? 0x5a000 : 0x28000;
    const good = [right + 0x40000, Number(stereo), 0x28000, right, 2, 0, 0, 2]
      .every((word, i) => block.getUint32(4 * i, true) === word);
    demand(good && vramSaved, "applet", "the capture block is wrong, or came before SaveVramSysArea");
  }

  #handOver(request: Request, from: Stage, to: Stage): void {
    request.handle();
    request.copied(0, request.words[0]);
    this.#letGo(from, to);
  }

  #letGo(from: Stage, to: Stage): void {
    demand(!this.display.hasRights, "display", "the title left without releasing the screens");
    demand(!this.dsp.loaded, "sound", "the title left with the DSP running");
    this.#advance(from, to);
    this.display.offered = false;
    this.kernel.ticksPerCycle = 1;
    this.#handOvers++;
  }
}
