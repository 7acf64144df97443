// gsp::Gpu, without the GPU: RGB565 frame buffers, shown as the hardware would scan them.
import type { Picture } from "../../../../assets/art/picture.ts";
import { hex } from "../../formats/executable.ts";
import { type Commands, narrow, type Request } from "../ipc.ts";
import type { Kernel } from "../kernel.ts";
import { viewOf } from "../memory.ts";
import { KernelEvent, SharedBlock } from "../objects.ts";
import { Access } from "../processor.ts";
import { OWN_PROCESS } from "../system_calls.ts";
import { demand } from "../violation.ts";

export type View = "top" | "right eye" | "bottom";

export const REFRESH_TICKS: number = 4_481_100;
/** HOME Menu registered first. */
const SLOT: number = 1;
const [HEIGHT, STRIDE, RING]: number[] = [240, 480, 0x34];
const [FLAT_TOP, STEREO_TOP, BOTTOM]: number[] = [0x142, 0x122, 0x102];
const [FIRST_CLIENT, SET_UP_WRITES, LAST_SET_UP_REGISTER]: number[] = [0x2a07, 69, 0x400574];

interface Screen {
  width: number;
  formats: number[];
  shown?: { left: number; right: number; format: number };
}

export class Display {
  hasRights: boolean = false;
  /** The backlights are forced off at start and by sleep. */
  black: boolean = true;
  /** Whether the title may ask for the screens. HOME Menu decides. */
  offered: boolean = false;
  asleep: boolean = false;
  vramSaved: boolean = false;
  /** How many frames the top screen has taken. */
  frames: number = 0;

  readonly #screens: Screen[] = [{ width: 400, formats: [FLAT_TOP, STEREO_TOP] }, { width: 320, formats: [BOTTOM] }];
  readonly #block: SharedBlock = new SharedBlock(Access.ReadWrite);
  #interrupt?: KernelEvent;
  #setUpWrites: number = 0;

  /** `setUp` is whether some program has used the display since power-on. */
  constructor(private readonly kernel: Kernel, private setUp: boolean) {
    kernel.clock.every(REFRESH_TICKS, () => this.#refresh());
  }

  readonly commands: Commands = {
    0x00160042: (request) => { // AcquireRight
      request.expect(request.handle() === OWN_PROCESS, "it takes the own process");
      demand(this.offered, "applet", "the screens were taken while HOME Menu had not handed them over");
      demand(!this.hasRights, "display", "the rights were taken twice");
      this.hasRights = true;
    },
    0x00170000: () => { // ReleaseRight
      this.#needRights("ReleaseRight");
      this.hasRights = false;
      for (const screen of this.#screens) screen.shown = undefined;
    },
    0x00130042: (request) => { // RegisterInterruptRelayQueue
      this.#interrupt = this.kernel.lookUp(request.handle(), KernelEvent);
      return [this.setUp ? 0 : FIRST_CLIENT, narrow(SLOT), 0, this.kernel.open(this.#block)];
    },
    0x00140000: () => this.#interrupt = undefined, // UnregisterInterruptRelayQueue
    0x00010082: (request) => this.#writeRegister(request, 1),
    0x00020084: (request) => this.#writeRegister(request, 2),
    0x00080082: (request) => { // FlushDataCache
      request.expect(request.handle() === OWN_PROCESS, "it takes the own process");
      this.kernel.memory.flush(request.words[0], request.words[1]);
    },
    0x000b0040: ({ words: [black] }) => { // SetLcdForceBlack
      this.#needRights("SetLcdForceBlack");
      demand(black || this.#screens.every(({ shown }) => shown), "display", "a screen was lit with nothing on it");
      this.black = black !== 0;
    },
    0x00180000: () => [ // ImportDisplayCaptureInfo
      0,
      ...this.#screens.flatMap(({ shown }) => [shown?.left ?? 0, shown?.right ?? 0, shown?.format ?? 0, STRIDE]),
    ],
    0x00190000: () => this.#keepVram("SaveVramSysArea", true),
    0x001a0000: () => this.#keepVram("RestoreVramSysArea", false),
  };

  get registered(): boolean {
    return this.#interrupt !== undefined;
  }

  get stereo(): boolean {
    return this.#screens[0].shown?.format === STEREO_TOP;
  }

  /** What the player sees of the title: black, if it is not showing anything. */
  picture(view: View): Picture {
    const { width, shown } = this.#screens[view === "bottom" ? 1 : 0];
    const rgba = new Uint8Array(4 * width * HEIGHT);
    const pixels = shown && !this.black && viewOf(this.#scan(view === "right eye" ? shown.right : shown.left, width));
    for (let i = 0; i < width * HEIGHT; i++) {
      const pixel = pixels ? pixels.getUint16(i % width * STRIDE + 2 * (HEIGHT - 1 - Math.floor(i / width)), true) : 0;
      rgba.set([(pixel >> 11) * 255 / 31, (pixel >> 5 & 63) * 255 / 63, (pixel & 31) * 255 / 31, 255], 4 * i);
    }
    return { width, height: HEIGHT, rgba };
  }

  #needRights(what: string): void {
    demand(this.hasRights, "display", `${what} without the rights to the screens`);
  }

  #keepVram(what: string, saved: boolean): void {
    this.#needRights(what);
    demand(this.vramSaved !== saved, "display", `${what} out of turn`);
    this.vramSaved = saved;
  }

  #writeRegister(request: Request, buffers: number): void {
    this.#needRights("a register write");
    for (let slot = 0; slot < buffers; slot++) request.copied(slot, request.words[1]);
    this.setUp ||= ++this.#setUpWrites === SET_UP_WRITES && request.words[0] === LAST_SET_UP_REGISTER;
  }

  /** Done as a refresh starts and ends, which also catches drawing into the buffer on show. */
  #scanOut({ shown, width }: Screen): void {
    for (const eye of new Set(shown && [shown.left, shown.right])) this.#scan(eye, width);
  }

  #scan(address: number, width: number): Uint8Array {
    return this.kernel.memory.forDevice(address, width * STRIDE, "the frame buffer on show");
  }

  #refresh(): void {
    const { bytes } = this.#block;
    for (const slot of [0, 2, 3]) {
      demand(!bytes[0x201 + 0x80 * slot], "display", `a frame was presented in slot ${slot}, which is not the title's`);
    }
    if (this.asleep || !this.#interrupt) return;
    this.#screens.forEach((screen, index) => {
      this.#scanOut(screen);
      this.#takeFrame(screen, index);
      const [position, count] = bytes.subarray(0x40 * SLOT);
      if (!this.hasRights || count === RING) return;
      bytes[0x40 * SLOT + 0x0c + (position + count) % RING] = 2 + index;
      bytes[0x40 * SLOT + 1]++;
      this.#interrupt!.signalled = true;
    });
  }

  #takeFrame(screen: Screen, index: number): void {
    const { bytes, view } = this.#block;
    const at = 0x200 + 0x80 * SLOT + 0x40 * index;
    if (!bytes[at + 1]) return;
    this.#needRights("presenting");
    demand(this.setUp, "display", "the first program to use the display did not set its registers up");
    demand(!this.vramSaved, "display", "presenting before RestoreVramSysArea");
    demand(!this.black || !screen.shown, "display", "frames are being presented to screens that are forced black");
    const [number, left, right, stride, format, numberAgain] = Array.from(
      { length: 6 },
      (_, i) => view.getUint32(at + 4 + 28 * (bytes[at] & 1) + 4 * i, true),
    );
    demand(screen.formats.includes(format), "display", `format ${hex(format)} is wrong for screen ${index}`);
    const sound = number <= 1 && number === numberAgain && stride === STRIDE && (left | right) % 0x80 === 0;
    demand(sound, "display", "a frame's number, stride or alignment is wrong");
    screen.shown = { left, right: format === STEREO_TOP ? right : left, format };
    this.#scanOut(screen);
    bytes[at + 1] = 0;
    if (index === 0) this.frames++;
  }
}
