// dsp::DSP: the handshakes of the console's sound program, and a recording of what it would play.
import { sameBytes } from "../../formats/source.ts";
import { type Commands, narrow } from "../ipc.ts";
import { DSP_MEMORY, type Kernel } from "../kernel.ts";
import { LINEAR_PHYSICAL, viewOf } from "../memory.ts";
import { KernelEvent } from "../objects.ts";
import { OWN_PROCESS } from "../system_calls.ts";
import { demand } from "../violation.ts";
import { Voice } from "./voice.ts";

export const DSP_PROGRAM_PATH: string = "/3ds/dspfirm.cdc";
/** Stands for the console's own program. Anything else loads, and then never answers. */
export const DSP_PROGRAM: Uint8Array = new TextEncoder().encode("The test console's sound program");
export const SAMPLE_RATE: number = 32728;

const [START, STOP, WAKE, SLEEP]: number[] = [0, 1, 2, 3];
const [FRAME_SAMPLES, TICKS_PER_SAMPLE, MOST_MISSED_FRAMES]: number[] = [160, 8192, 20];
/** Where each structure lies, in the DSP's 16-bit words. */
const ADDRESSES: number[] = [0xbfff, 0x9e00, 0x8680, 0xa800, 0x9400, 0x8800, 0x8500, ...Array(8).fill(0xb000)];
const [COUNTER, VOICES, STATUSES, MASTER, STATE]: number[] = [0, 1, 2, 4, 5];
const [STATE_SIZE, STATE_FILLER, VOLUME_CHANGED]: number[] = [0x1080, 0x5a, 0x10000];

function addressOf(dspAddress: number): number {
  return 0x1ff40000 + 2 * dspAddress;
}

export class Dsp {
  loaded: boolean = false;
  #genuine: boolean = false;
  #running: boolean = false;
  #slept: boolean = false;
  #order?: number;
  #answer?: number;
  #pipe: number[] = [];
  #interrupt?: KernelEvent;
  #missedFrames: number = 0;
  #volume: number = 0;
  #voice: Voice = this.#newVoice();
  readonly #semaphore: KernelEvent = new KernelEvent();
  readonly #played: Int16Array[] = [];

  constructor(private readonly kernel: Kernel) {
    kernel.clock.every(FRAME_SAMPLES * TICKS_PER_SAMPLE, () => this.#frame());
  }

  readonly commands: Commands = {
    0x001100c2: (request) => { // LoadComponent
      demand(!this.loaded, "sound", "a program was loaded over another");
      this.#genuine = sameBytes(request.lentToRead(request.words[0]), DSP_PROGRAM);
      this.kernel.dspMemory.fill(0);
      return [0, narrow(this.loaded = true)];
    },
    0x00120000: () => { // UnloadComponent
      demand(!this.#running, "sound", "the program was unloaded without being stopped");
      this.loaded = false;
    },
    0x00150082: (request) => { // RegisterInterruptEvents
      request.expectWords(2, 2);
      const handle = request.handle();
      this.#interrupt = handle ? this.kernel.lookUp(handle, KernelEvent) : undefined;
    },
    0x00160000: () => [0, 0, this.kernel.open(this.#semaphore)], // GetSemaphoreEvent
    0x00170040: (request) => request.expectWords(0x2000), // SetSemaphoreMask
    0x000d0082: (request) => { // WritePipe
      request.expectWords(2, 4);
      const order = viewOf(request.copied(1, 4)).getUint16(0, true);
      if (order === STOP || order === SLEEP) this.#halt(order);
      else this.#order = order;
    },
    0x00070040: (request) => { // SetSemaphore
      request.expectWords(0x4000);
      if (this.#order !== undefined && this.#genuine) this.#begin(this.#order);
      this.#order = undefined;
    },
    0x001000c0: (request) => { // ReadPipeIfPossible
      request.expectWords(2, 0);
      const words = Uint16Array.from(this.#pipe.splice(0, request.words[2] / 2));
      request.receiveBuffer(request.words[2]).set(new Uint8Array(words.buffer));
      return [0, narrow(words.byteLength, 16)];
    },
    0x000c0040: ({ words: [address] }) => [0, addressOf(address)], // ConvertAddress
    0x00020040: () => [0, narrow(this.#answer !== undefined)], // RecvDataIsReady
    0x00010040: () => { // RecvData
      const answer = this.#answer;
      demand(answer !== undefined, "sound", "RecvData waits for ever when nothing is ready");
      this.#answer = undefined;
      return [0, narrow(answer, 16)];
    },
    0x00130082: (request) => { // FlushDataCache
      request.expect(request.handle() === OWN_PROCESS, "it takes the own process");
      this.kernel.memory.flush(request.words[0], request.words[1]);
    },
  };

  /** Interleaved stereo, for all the time that the DSP has been running since the last call. */
  takeRecording(): Int16Array {
    const recording = new Int16Array(2 * FRAME_SAMPLES * this.#played.length);
    this.#played.splice(0).forEach((frame, i) => recording.set(frame, 2 * FRAME_SAMPLES * i));
    return recording;
  }

  #newVoice(): Voice {
    return new Voice((physical, size) => {
      const address = physical - LINEAR_PHYSICAL + this.kernel.launch.linearAddress;
      return viewOf(this.kernel.memory.forDevice(address, size, "a sound buffer"));
    });
  }

  #bytes(structure: number, bank: number, size: number): Uint8Array {
    return this.kernel.dspMemory.subarray(addressOf(ADDRESSES[structure] | bank << 16) - DSP_MEMORY).subarray(0, size);
  }

  #begin(order: number): void {
    const restored = this.#slept && this.#bytes(STATE, 0, STATE_SIZE).every((byte) => byte === STATE_FILLER);
    demand(order === START || (order === WAKE && restored), "sound", "the DSP was woken without its saved state");
    this.#pipe = [ADDRESSES.length, ...ADDRESSES];
    this.#voice = this.#newVoice();
    this.#volume = this.#missedFrames = 0;
    this.#running = true;
    if (this.#interrupt) this.#interrupt.signalled = true;
  }

  #halt(order: number): void {
    demand(this.#running, "sound", "a DSP that is not running will not answer");
    this.#running = false;
    this.#slept = order === SLEEP;
    this.kernel.clock.after(0.004, () => {
      this.#bytes(STATE, 0, STATE_SIZE).fill(STATE_FILLER);
      this.#answer = 1;
    });
  }

  #frame(): void {
    if (!this.#running) return;
    const [first, second] = [0, 1].map((bank) => viewOf(this.#bytes(COUNTER, bank, 2)).getUint16(0, true));
    const newest = (second - first & 0xffff) < 0x8000 ? 1 : 0;
    if (this.#semaphore.take()) {
      this.#missedFrames = 0;
      const master = viewOf(this.#bytes(MASTER, newest, 8));
      if (master.getUint32(0, true) & VOLUME_CHANGED) this.#volume = master.getFloat32(4, true);
      master.setUint32(0, 0);
      this.#voice.configure(viewOf(this.#bytes(VOICES, newest, 0xc0)));
    }
    demand(this.#missedFrames++ < MOST_MISSED_FRAMES, "sound", "the semaphore is not being signalled each frame");
    const samples = new Int16Array(2 * FRAME_SAMPLES);
    this.#voice.play(samples, this.#volume);
    this.#played.push(samples);
    this.#voice.report(viewOf(this.#bytes(STATUSES, 1 - newest, 12)));
    if (this.#interrupt) this.#interrupt.signalled = true;
  }
}
