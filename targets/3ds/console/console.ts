// A strict 3DS for tests. It runs a built package on a virtual clock, so the same script always gives the same result,
// and throws a Violation at the first thing that a console would not forgive.
import { Air, Wireless } from "./services/wireless.ts";
import { encode } from "fast-png";
import type { Picture } from "../../../assets/art/picture.ts";
import { fileSource, type Source } from "../formats/source.ts";
import { TICKS_PER_SECOND } from "./clock.ts";
import { Kernel } from "./kernel.ts";
import { launchOf, type Model } from "./launch.ts";
import { SdCard } from "./sd_card.ts";
import { AT_REST, type Button, Buttons, type Pad } from "./services/buttons.ts";
import { directory, type Service } from "./services/directory.ts";
import { Display, type View } from "./services/display.ts";
import { Dsp } from "./services/dsp.ts";
import { FileService } from "./services/files.ts";
import { HomeMenu } from "./services/home_menu.ts";
import { systemCalls } from "./system_calls.ts";
import { demand } from "./violation.ts";

const SLIDER: number = 0x1080;

export interface ConsoleOptions {
  /** "old" unless given. */
  model?: Model;
  card?: SdCard;
  /** Where on the card a .3dsx is launched from. */
  path?: string;
  /** The Homebrew Launcher was booted in HOME Menu's place, and nothing has set the display up. */
  withoutHomeMenu?: boolean;
  /** Consoles that share one can play together. */
  air?: Air;
  /** Leaves out the alignment guards, whose own instructions would be counted. */
  exactCounts?: boolean;
  /** 1 unless given. More makes a slower console, which draws fewer frames for each second of play. */
  cyclesPerInstruction?: number;
}

export class TestConsole implements Disposable {
  readonly card: SdCard;
  readonly homeMenu: HomeMenu;
  readonly wireless: Wireless;
  readonly #kernel: Kernel;
  readonly #display: Display;
  readonly #dsp: Dsp;
  readonly #buttons: Buttons;
  readonly #files: FileService;

  /** Takes a .3dsx or a .cia, or the path of one. Nothing runs until it is asked to. */
  constructor(packaged: Source | string, options: ConsoleOptions = {}) {
    const { model = "old", card = new SdCard(), path = "/3ds/game.3dsx", withoutHomeMenu = false } = options;
    const source = typeof packaged === "string" ? fileSource(packaged) : packaged;
    const kernel = this.#kernel = new Kernel(launchOf(source, model, card, path), !options.exactCounts);
    kernel.cyclesPerInstruction = options.cyclesPerInstruction ?? 1;
    this.card = card;
    this.#display = new Display(kernel, !withoutHomeMenu);
    this.#dsp = new Dsp(kernel);
    this.#buttons = new Buttons(kernel);
    this.#files = new FileService(kernel, card);
    this.wireless = new Wireless(kernel, options.air ?? new Air(), () => this.seconds);
    this.homeMenu = new HomeMenu(kernel, this.#display, this.#dsp, !withoutHomeMenu);

    const services: Record<string, Service> = {
      "APT:U": { commands: this.homeMenu.commands },
      "fs:USER": { commands: this.#files.commands },
      "gsp::Gpu": { module: "gsp", commands: this.#display.commands },
      "hid:USER": { module: "hid", commands: this.#buttons.hidCommands },
      "cfg:u": { commands: this.wireless.configCommands },
      "ndm:u": { module: "ndm", commands: this.wireless.daemonCommands },
      "nwm::UDS": { module: "nwm", commands: this.wireless.commands },
      "dsp::DSP": { module: "dsp", commands: this.#dsp.commands },
    };
    if (model === "new") {
      services["ir:rst"] = { module: "ir", commands: this.#buttons.irCommands };
      services["ptm:sysm"] = {
        module: "ptm",
        commands: { 0x08180040: ({ words: [speed] }) => void (kernel.ticksPerCycle = speed & 1 ? 1 / 3 : 1) },
      };
    }
    const srv = directory(kernel, services, () => this.homeMenu.relaunch());
    kernel.systemCalls = systemCalls(kernel, srv, () => this.#exit());
  }

  /** Of virtual time. */
  get seconds(): number {
    return this.#kernel.clock.now / TICKS_PER_SECOND;
  }

  get instructions(): number {
    return this.#kernel.processor.instructions;
  }

  /** Shown on the top screen so far. */
  get frames(): number {
    return this.#display.frames;
  }

  get megahertz(): number {
    return Math.round(268 / this.#kernel.ticksPerCycle);
  }

  get openHandles(): number {
    return this.#kernel.held.length;
  }

  /** The program has exited. `homeMenu.stage` says how. */
  get ended(): boolean {
    return this.#kernel.ended;
  }

  /** Stops early if the program exits. */
  run(seconds: number): void {
    this.#runWhile(() => true, seconds);
  }

  /** Throws if the program exits, or `seconds` pass, before `done` holds. */
  runUntil(done: () => boolean, seconds: number = 30): void {
    this.#runWhile(() => !done(), seconds);
    if (!done()) throw new Error(`The program ${this.ended ? "exited" : `ran for ${seconds} s`} before ${done}`);
  }

  runFrames(count: number): void {
    const wanted = this.frames + count;
    this.runUntil(() => this.frames >= wanted);
  }

  /** Makes the program believe that this much time has passed, with no refreshes and no sound in it. */
  leap(seconds: number): void {
    this.#kernel.clock.lead += Math.round(seconds * TICKS_PER_SECOND);
  }

  /** Holds these until the next call. What is not named is let go. */
  hold(pad: Partial<Pad> = {}): void {
    this.#buttons.pad = { ...AT_REST, ...pad };
  }

  /** Presses buttons for long enough that the program must see them, and then lets go for as long. */
  tap(...buttons: Button[]): void {
    this.#pulse({ buttons });
  }

  /** The same with the stylus. */
  touch(x: number, y: number): void {
    this.#pulse({ stylus: { x, y } });
  }

  /** Puts the 3D slider somewhere from 0 to 1. */
  slide(position: number): void {
    this.#kernel.sharedPages.setFloat32(SLIDER, position, true);
  }

  /** Whether the top screen is in 3D. */
  get stereo(): boolean {
    return this.#display.stereo;
  }

  #pulse(pad: Partial<Pad>): void {
    for (const held of [pad, {}]) {
      this.hold(held);
      const { frames, seconds } = this;
      this.#runWhile(() => this.frames < frames + 3 || this.seconds < seconds + 0.06, 1);
    }
  }

  screenshot(view: View = "top"): Picture {
    return this.#display.picture(view);
  }

  saveScreenshot(path: string, view: View = "top"): void {
    const { width, height, rgba } = this.screenshot(view);
    Deno.writeFileSync(path, encode({ width, height, data: rgba }));
  }

  /** What has been played since the last call: interleaved stereo. */
  takeSound(): Int16Array {
    return this.#dsp.takeRecording();
  }

  [Symbol.dispose](): void {
    this.#kernel[Symbol.dispose]();
  }

  #runWhile(going: () => boolean, seconds: number): void {
    const { clock } = this.#kernel;
    const deadline = clock.now + Math.round(seconds * TICKS_PER_SECOND);
    while (!this.ended && clock.now < deadline && going()) this.#kernel.step(deadline);
  }

  #exit(): void {
    const { stage } = this.homeMenu;
    demand(stage === "closed" || stage === "returned to the launcher", "applet", `the process ended while "${stage}"`);
    demand(!this.#display.registered, "display", "the process ended with its interrupt queue registered");
    demand(this.#files.open.size === 0, "request", "the process ended with a file open");
    demand(!this.wireless.started, "request", "the process ended with the radio in use");
    this.#kernel.ended = true;
  }
}
