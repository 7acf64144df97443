// nwm::UDS, with ndm:u and cfg:u as far as it needs them. Consoles that share an Air can hear each other.
import type { Commands, Request } from "../ipc.ts";
import type { Kernel } from "../kernel.ts";
import { KernelEvent, SharedBlock } from "../objects.ts";

const [NETWORK_SIZE, LARGEST_PACKET, SWITCHED_OFF, NOBODY_THERE]: number[] = [0x108, 0x5c6, 0xc9411002, 0xc8a11018];
const SCAN_SECONDS: number = 0.11;

export class Air {
  readonly radios: Wireless[] = [];
  /** For a packet sent at some time, the delay of each copy that arrives. All in seconds. */
  weather: (now: number) => number[] = () => [0.002];
}

export class Wireless {
  switchedOn: boolean = true;
  /** The program has the radio. */
  started: boolean = false;
  #exclusive: boolean = false;
  #bound: boolean = false;
  /** While hosting. */
  #network?: Uint8Array;
  #passphrase: string = "";
  #peer?: Wireless;
  #inbox: { due: number; bytes: Uint8Array }[] = [];
  readonly #address: number;

  constructor(private readonly kernel: Kernel, private readonly air: Air, private readonly now: () => number) {
    this.#address = air.radios.push(this);
  }

  readonly configCommands: Commands = {
    0x00010082: (request) => void request.lentToWrite(request.words[0]).fill(this.#address, 0, 2), // GetConfigBlock
  };

  readonly daemonCommands: Commands = {
    0x00010042: (request) => this.#setExclusive(request, true), // EnterExclusiveState
    0x00020002: (request) => this.#setExclusive(request, false), // LeaveExclusiveState
  };

  readonly commands: Commands = {
    0x001b0302: (request) => { // InitializeWithVersion
      this.kernel.lookUp(request.handle(), SharedBlock);
      request.expect(this.#exclusive && !this.started, "it needs ndm's exclusive state, and comes once");
      this.started = this.switchedOn;
      return this.started ? [0, 0, this.kernel.open(new KernelEvent(true))] : [SWITCHED_OFF];
    },
    0x00030000: (request) => { // Shutdown
      request.expect(!this.#bound, "it is still bound");
      this.started = false;
    },
    0x00120100: (request) => { // Bind
      request.expect(this.started && !this.#bound && request.words[2] !== 0, "it needs a channel, and comes once");
      this.#bound = true;
      this.#inbox = [];
      return [0, 0, this.kernel.open(new KernelEvent())];
    },
    0x00130040: () => void (this.#bound = false), // Unbind
    0x00210080: (request) => request.expectWords(0x00210080, 0), // SetProbeResponseParam
    0x001d0044: (request) => { // BeginHostingNetwork
      this.#network = this.#takeNetwork(request);
      this.#network.fill(this.#address, 0, 6);
    },
    0x000f0404: (request) => this.#scan(request),
    0x001e0084: (request) => { // ConnectToNetwork
      const network = this.#takeNetwork(request);
      const owner = this.air.radios[network[0] - 1];
      if (!owner || !owner.#network || owner.#peer || owner.#passphrase !== this.#passphrase) return [NOBODY_THERE];
      [this.#peer, owner.#peer] = [owner, this];
    },
    0x000b0000: () => [0, ...new Array(11).fill(0), 2 << 8 | (this.#peer ? 2 : 1)], // GetConnectionStatus
    0x00170182: (request) => { // SendTo
      const [, , , words, size] = request.words;
      request.expect(size <= LARGEST_PACKET && words === Math.ceil(size / 4), "its size is wrong");
      const bytes = request.copied(5, 4 * words).slice(0, size);
      const now = this.now();
      if (this.#peer) this.#peer.#inbox.push(...this.air.weather(now).map((delay) => ({ due: now + delay, bytes })));
    },
    0x001400c0: (request) => { // PullPacket
      const into = request.receiveBuffer(4 * request.words[1]);
      this.#inbox.sort((a, b) => a.due - b.due);
      const bytes = this.#inbox[0]?.due <= this.now() ? this.#inbox.shift()!.bytes : new Uint8Array();
      into.set(bytes);
      return [0, bytes.length];
    },
    0x00080000: () => this.#leave(), // DestroyNetwork
    0x000a0000: () => this.#leave(), // DisconnectNetwork
  };

  #setExclusive(request: Request, exclusive: boolean): void {
    request.processId();
    request.expect(!this.started, "the radio is in use");
    this.#exclusive = exclusive;
  }

  #takeNetwork(request: Request): Uint8Array {
    const network = request.copied(1, NETWORK_SIZE).slice();
    this.#passphrase = request.copied(0, request.words.at(-1)!).join();
    request.expect(this.#bound && network[8] === 1 && !this.#peer, "it needs a binding and an initialised record");
    return network;
  }

  #scan(request: Request): void {
    request.handle();
    const output = request.lentToWrite(request.words[0]).fill(0);
    const view = new DataView(output.buffer, output.byteOffset);
    const isWanted = (network: Uint8Array): boolean =>
      new DataView(network.buffer).getUint32(0x10) === request.words[14];
    const owner = this.air.radios.find((radio) => radio.#network && isWanted(radio.#network));
    request.seconds = SCAN_SECONDS;
    if (!owner) return;
    const network = owner.#network!.with(0x1c, owner.#peer ? 2 : 1);
    // A name tag comes first, as in any beacon.
    const tags = [0, 2, 0, 0, 0xdd, 0x34, ...network.subarray(0x0c, 0x0c + 0x34)];
    view.setUint32(8, 1, true);
    view.setUint32(0x0c, 0x28 + tags.length, true);
    output.set(network.subarray(0, 6), 0x0c + 8);
    output.set(tags, 0x0c + 0x28);
  }

  #leave(): void {
    if (this.#peer) this.#peer.#peer = undefined;
    this.#peer = this.#network = undefined;
  }
}
