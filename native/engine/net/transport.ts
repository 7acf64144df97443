// A reliable, ordered stream of words over the radio. Every packet repeats all that is not yet acknowledged, so the
// next packet makes good a loss without anyone having to notice it.
import { fold } from "../core/text.ts";
import { millisecondsSince, radio } from "./radio.ts";

/** The words of a packet's header. Places in a stream count words from its start. */
enum Field {
  Checksum,
  /** Tells this connection's packets from stragglers of an earlier one. */
  Sender,
  /** Where the payload lies in the sender's stream. */
  Place,
  /** How much of the other stream the sender has. */
  Received,
  Clock,
  /** The latest Clock that the sender saw, plus the time that it has held it. */
  Echo,
  Payload,
}

/** A 3DS packet holds 1,478 bytes. */
const PACKET_WORDS = 360;
/** Unread words beyond this are not taken, and so come again. It has room for the longest message. */
export const WINDOW: number = 1 << 17;
const CHECKSUM_SEED = 0x44534e31;
const RESEND_MS = 25;
const KEEP_ALIVE_MS = 100;
const MOST_PACKETS_AT_ONCE = 64;

/** Words that leave from the front. */
export class Queue {
  private readonly words: number[] = [];
  private first: number = 0;

  length(): number {
    return this.words.length - this.first;
  }

  at(index: number): number {
    return this.words[this.first + index];
  }

  push(word: number): void {
    this.words.push(word);
  }

  /** The rest are moved up only once they are the smaller part, which keeps the cost of each word the same. */
  drop(count: number): void {
    this.first += count;
    const left = this.length();
    if (left > this.first) return;
    for (let i = 0; i < left; i++) this.words[i] = this.at(i);
    this.words.length = left;
    this.first = 0;
  }
}

const packet = new Int32Array(PACKET_WORDS);

function checksumOf(count: number): number {
  let checksum = CHECKSUM_SEED + count;
  for (let i = Field.Sender; i < count; i++) checksum = fold(checksum, packet[i]) ^ checksum >>> 15;
  return checksum;
}

class Transport {
  /** Not yet acknowledged, and not yet read. */
  readonly outgoing: Queue = new Queue();
  readonly incoming: Queue = new Queue();
  /** Smoothed, in milliseconds. */
  roundTrip: number = 0;
  private ownName: number = 0;
  /** 0 until a packet has come. */
  private peerName: number = 0;
  private acknowledged: number = 0;
  private received: number = 0;
  private sentUpTo: number = 0;
  private owesReply: boolean = false;
  private sentAt: number = 0;
  private heardAt: number = 0;
  private peerClock: number = 0;

  connect(): void {
    const now = radio.radioMilliseconds();
    this.outgoing.drop(this.outgoing.length());
    this.incoming.drop(this.incoming.length());
    this.roundTrip = 0;
    this.ownName = fold(radio.radioAddress(), now) | 1;
    this.peerName = 0;
    this.acknowledged = 0;
    this.received = 0;
    this.sentUpTo = 0;
    this.owesReply = false;
    this.sentAt = now;
    this.heardAt = now;
  }

  /** In milliseconds. */
  silence(): number {
    return millisecondsSince(this.heardAt);
  }

  /** Takes what has come, and sends whatever is due. */
  service(): void {
    for (let i = 0; i < MOST_PACKETS_AT_ONCE; i++) {
      const count = radio.receivePacket(packet);
      if (count === 0) break;
      if (count >= Field.Payload && packet[Field.Checksum] === checksumOf(count)) this.take(count);
    }
    const hasNews = this.acknowledged + this.sendable() > this.sentUpTo;
    const patience = this.owesReply || this.outgoing.length() > 0 ? RESEND_MS : KEEP_ALIVE_MS;
    if (hasNews || millisecondsSince(this.sentAt) >= patience) this.send();
  }

  private sendable(): number {
    return Math.min(this.outgoing.length(), PACKET_WORDS - Field.Payload);
  }

  send(): void {
    const count = this.sendable();
    this.sentAt = radio.radioMilliseconds();
    packet[Field.Sender] = this.ownName;
    packet[Field.Place] = this.acknowledged;
    packet[Field.Received] = this.received;
    packet[Field.Clock] = this.sentAt;
    packet[Field.Echo] = this.peerName === 0 ? 0 : (this.peerClock + this.silence()) | 0;
    for (let i = 0; i < count; i++) packet[Field.Payload + i] = this.outgoing.at(i);
    packet[Field.Checksum] = checksumOf(Field.Payload + count);
    radio.sendPacket(packet, Field.Payload + count);
    this.sentUpTo = this.acknowledged + count;
    this.owesReply = false;
  }

  private take(count: number): void {
    const place = packet[Field.Place];
    const isFirst = this.peerName === 0;
    if (place < 0 || place > this.received || packet[Field.Received] > this.sentUpTo) return;
    if (!isFirst && packet[Field.Sender] !== this.peerName) return;
    this.peerName = packet[Field.Sender];
    if (isFirst || ((packet[Field.Clock] - this.peerClock) | 0) > 0) this.noteClocks();
    if (packet[Field.Received] > this.acknowledged) {
      this.outgoing.drop(packet[Field.Received] - this.acknowledged);
      this.acknowledged = packet[Field.Received];
    }
    if (count > Field.Payload) this.owesReply = true;
    for (let i = Field.Payload + this.received - place; i < count && this.incoming.length() < WINDOW; i++) {
      this.incoming.push(packet[i]);
      this.received++;
    }
  }

  private noteClocks(): void {
    this.peerClock = packet[Field.Clock];
    this.heardAt = radio.radioMilliseconds();
    const trip = millisecondsSince(packet[Field.Echo]);
    if (packet[Field.Echo] !== 0 && trip >= 0 && trip < 10000) this.roundTrip = (this.roundTrip * 3 + trip + 2) >> 2;
  }
}

export const transport: Transport = new Transport();
