// A libretro frontend with no screen, speaker or clock: it feeds a core input and keeps what comes out.
import { Buffer } from "node:buffer";
import { basename, join } from "node:path";

// deno-fmt-ignore
export enum Pad { B, Y, Select, Start, Up, Down, Left, Right, A, X, L, R, L2, R2, L3, R3 }
// deno-fmt-ignore
export enum Mouse { X, Y, Left, Right, WheelUp, WheelDown, Middle }
// deno-fmt-ignore
export enum Device { None, Joypad, Mouse, Keyboard, Analog = 5 }

/** What is held during a frame. */
export interface Input {
  /** By port. */
  pads?: Pad[][];
  /** By port: left x, left y, right x, right y. */
  sticks?: number[][];
  /** libretro's key codes. */
  keys?: number[];
  mouse?: Partial<Record<Mouse, number>>;
}

/** What the frontend answers. It refuses whatever is left out. */
export interface Answers {
  /** By key, without `doomsmith_`. */
  options?: Record<string, string>;
  optionsVersion?: number;
  saveFolder?: string;
  systemFolder?: string;
  refreshRate?: number;
  sampleRate?: number;
  floatSamples?: boolean;
  /** As run-ahead does for the frames that it never shows. */
  hidesVideo?: boolean;
}

export interface AvInfo {
  width: number;
  height: number;
  aspect: number;
  frameRate: number;
  sampleRate: number;
}

const SETTER = { parameters: ["function"], result: "void" } as const;
const PLAIN = { parameters: [], result: "void" } as const;
const SYMBOLS = {
  retro_set_environment: SETTER,
  retro_set_video_refresh: SETTER,
  retro_set_audio_sample_batch: SETTER,
  retro_set_input_poll: SETTER,
  retro_set_input_state: SETTER,
  retro_set_controller_port_device: { parameters: ["u32", "u32"], result: "void" },
  retro_init: PLAIN,
  retro_deinit: PLAIN,
  retro_run: PLAIN,
  retro_reset: PLAIN,
  retro_unload_game: PLAIN,
  retro_load_game: { parameters: ["buffer"], result: "bool" },
  retro_get_system_av_info: { parameters: ["buffer"], result: "void" },
  retro_serialize_size: { parameters: [], result: "usize" },
  retro_serialize: { parameters: ["buffer", "usize"], result: "bool" },
  retro_unserialize: { parameters: ["buffer", "usize"], result: "bool" },
} as const;

const EXPERIMENTAL: number = 0x10000;
const OPTION_PREFIX: string = "doomsmith_";

/** Sizes and offsets throughout are those of a 64-bit machine. */
function memory(pointer: Deno.PointerValue, size: number): DataView {
  return new DataView(Deno.UnsafePointerView.getArrayBuffer(pointer!, size));
}

function textAt(pointer: Deno.PointerValue, offset: number = 0): string | undefined {
  const text = new Deno.UnsafePointerView(pointer!).getPointer(offset);
  return text ? Deno.UnsafePointerView.getCString(text) : undefined;
}

function avInfoOf(view: DataView): AvInfo {
  return {
    width: view.getUint32(0, true),
    height: view.getUint32(4, true),
    aspect: view.getFloat32(16, true),
    frameRate: view.getFloat64(24, true),
    sampleRate: view.getFloat64(32, true),
  };
}

export class Frontend implements Disposable {
  /** The latest frame, as 0xRRGGBB. */
  pixels: Int32Array = new Int32Array();
  /** The latest frame's interleaved stereo. One of the two stays empty. */
  samples: Int16Array = new Int16Array();
  floats: Float32Array = new Float32Array();
  /** As the core last gave it. */
  av: AvInfo | undefined;
  readonly messages: string[] = [];
  /** Each option's values, with the usual one first. */
  readonly declared: Map<string, string[]> = new Map();
  /** By `port/device/index/id`. */
  readonly descriptors: Map<string, string> = new Map();
  shutDown: boolean = false;

  private readonly folder: string = Deno.makeTempDirSync();
  private readonly library: Deno.DynamicLibrary<typeof SYMBOLS>;
  private readonly callbacks: { close(): void }[] = [];
  private readonly strings: Map<string, Uint8Array<ArrayBuffer>> = new Map();
  private input: Input = {};
  private polled: Input = {};
  private optionsChanged: boolean = false;

  constructor(core: string, readonly answers: Answers = {}) {
    // A core keeps its state in globals, so each frontend loads a copy of its own.
    const copy = join(this.folder, basename(core));
    Deno.copyFileSync(core, copy);
    this.library = Deno.dlopen(copy, SYMBOLS);
    const { core: it } = this;
    it.retro_set_environment(this.callback(["u32", "pointer"], "bool", (request, data) => this.answer(request, data)));
    it.retro_set_video_refresh(this.callback(["pointer", "u32", "u32", "usize"], "void", (pixels, _, height, pitch) => {
      this.pixels = new Int32Array(memory(pixels, height * Number(pitch)).buffer.slice(0));
    }));
    it.retro_set_audio_sample_batch(this.callback(["pointer", "usize"], "usize", (samples, frames) => {
      this.samples = new Int16Array(memory(samples, 4 * Number(frames)).buffer.slice(0));
      return frames;
    }));
    it.retro_set_input_poll(this.callback([], "void", () => void (this.polled = this.input)));
    it.retro_set_input_state(this.callback(["u32", "u32", "u32", "u32"], "i16", (...which) => this.read(...which)));
    it.retro_init();
  }

  get core(): Deno.DynamicLibrary<typeof SYMBOLS>["symbols"] {
    return this.library.symbols;
  }

  load(content: string): boolean {
    if (!this.core.retro_load_game(BigUint64Array.of(this.addressOf(content), 0n, 0n, 0n))) return false;
    const info = new Uint8Array(40);
    this.core.retro_get_system_av_info(info);
    this.av = avInfoOf(new DataView(info.buffer));
    return true;
  }

  run(frames: number = 1, input: Input = {}): void {
    this.input = input;
    for (let frame = 0; frame < frames; frame++) this.core.retro_run();
  }

  setOptions(options: Record<string, string>): void {
    this.answers.options = { ...this.answers.options, ...options };
    this.optionsChanged = true;
  }

  /** The buffer starts out dirty, as a frontend's may be. */
  saveState(): Uint8Array<ArrayBuffer> | null {
    const state = new Uint8Array(Number(this.core.retro_serialize_size())).fill(0xaa);
    return this.core.retro_serialize(state, BigInt(state.length)) ? state : null;
  }

  loadState(state: Uint8Array<ArrayBuffer>): boolean {
    return this.core.retro_unserialize(state, BigInt(state.length));
  }

  [Symbol.dispose](): void {
    this.core.retro_unload_game();
    this.core.retro_deinit();
    this.library.close();
    for (const callback of this.callbacks) callback.close();
    Deno.removeSync(this.folder, { recursive: true });
  }

  private callback<const P extends Deno.NativeType[], const R extends Deno.NativeResultType>(
    parameters: P,
    result: R,
    body: Deno.UnsafeCallbackFunction<P, R>,
  ): Deno.PointerValue {
    const callback = new Deno.UnsafeCallback({ parameters, result }, body);
    this.callbacks.push(callback);
    return callback.pointer;
  }

  private addressOf(text: string): bigint {
    const bytes = this.strings.getOrInsertComputed(text, () => {
      const encoded = Buffer.from(`${text}\0`);
      const kept = new Uint8Array(new ArrayBuffer(encoded.length));
      kept.set(encoded);
      return kept;
    });
    return Deno.UnsafePointer.value(Deno.UnsafePointer.of(bytes));
  }

  private read(port: number, device: Device, index: number, id: number): number {
    const { pads, sticks, keys, mouse } = this.polled;
    if (device === Device.Joypad) return Number(pads?.[port]?.includes(id) ?? 0);
    if (device === Device.Analog) return sticks?.[port]?.[2 * index + id] ?? 0;
    return device === Device.Keyboard ? Number(keys?.includes(id) ?? 0) : mouse?.[id as Mouse] ?? 0;
  }

  private answer(request: number, data: Deno.PointerValue): boolean {
    const { answers } = this;
    const give = <T>(value: T | undefined, write: (view: DataView, value: T) => void, size = 4): boolean => {
      if (value !== undefined) write(memory(data, size), value);
      return value !== undefined;
    };
    const giveText = (text: string | undefined, at = 0) =>
      give(text, (view, text) => view.setBigUint64(at, this.addressOf(text), true), at + 8);
    const giveInteger = (value: number | undefined) => give(value, (view, value) => view.setUint32(0, value, true));
    switch (request) {
      case 6:
        return this.messages.push(textAt(data)!) > 0;
      case 7:
        return this.shutDown = true;
      case 9:
        return giveText(answers.systemFolder);
      case 10:
        return memory(data, 4).getInt32(0, true) === 1;
      case 11:
        for (let at = 0; textAt(data, at + 16) !== undefined; at += 24) {
          this.descriptors.set(new Uint32Array(memory(data, at + 16).buffer, at).join("/"), textAt(data, at + 16)!);
        }
        return true;
      case 15:
        return giveText(answers.options?.[textAt(data)!.slice(OPTION_PREFIX.length)], 8);
      case 16:
        for (let at = 0; textAt(data, at) !== undefined; at += 16) {
          this.declared.set(textAt(data, at)!, textAt(data, at + 8)!.split("; ")[1].split("|"));
        }
        return true;
      case 17:
        memory(data, 1).setUint8(0, Number(this.optionsChanged));
        this.optionsChanged = false;
        return true;
      case 27:
        return give(this.callback(["i32", "pointer"], "void", () => {}), writePointer, 8);
      case 31:
        return giveText(answers.saveFolder);
      case 32:
        this.av = avInfoOf(memory(data, 40));
        return true;
      case 47 | EXPERIMENTAL:
        return giveInteger(answers.hidesVideo === undefined ? undefined : answers.hidesVideo ? 2 : 3);
      case 50 | EXPERIMENTAL:
        return give(answers.refreshRate, (view, rate) => view.setFloat32(0, rate, true));
      case 52:
        return giveInteger(answers.optionsVersion);
      case 53:
        this.readDefinitions(data);
        return true;
      case 81 | EXPERIMENTAL:
        return giveInteger(answers.sampleRate);
      case 85 | EXPERIMENTAL:
        return give(answers.floatSamples ? this.floatCallback() : undefined, writePointer, 8);
      default:
        return false;
    }
  }

  private floatCallback(): Deno.PointerValue {
    return this.callback(["pointer", "usize"], "usize", (samples, frames) => {
      this.floats = new Float32Array(memory(samples, 8 * Number(frames)).buffer.slice(0));
      return frames;
    });
  }

  /** Each is three strings, 128 pairs of a value and a label, and the usual value. */
  private readDefinitions(data: Deno.PointerValue): void {
    const size = 24 + 128 * 16 + 8;
    for (let at = 0; textAt(data, at) !== undefined; at += size) {
      const values = new Set([textAt(data, at + size - 8)!]);
      for (let value = at + 24; textAt(data, value) !== undefined; value += 16) values.add(textAt(data, value)!);
      this.declared.set(textAt(data, at)!, [...values]);
    }
  }
}

function writePointer(view: DataView, pointer: Deno.PointerValue): void {
  view.setBigUint64(0, Deno.UnsafePointer.value(pointer), true);
}
