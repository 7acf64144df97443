// The stream is a series of messages: a kind, a length and that many words, which an Archive writes and reads.
import { Archive } from "../save/archive.ts";
import { transport, WINDOW } from "./transport.ts";

export enum Message {
  /** Not all of the next one has come. */
  None,
  Greeting,
  /** One tic's command, with the checksum of the game that it was made in. */
  Turn,
  /** The host's game, as a save. */
  Correction,
  Goodbye,
}

const HEADER = 2;
export const LONGEST_MESSAGE: number = WINDOW - HEADER;

/** The message being written, or the one last received. */
export const letter: Archive = new Archive();

export function startMessage(): Archive {
  letter.startWriting(false);
  return letter;
}

export function postMessage(kind: Message): void {
  transport.outgoing.push(kind);
  transport.outgoing.push(letter.length);
  for (let i = 0; i < letter.length; i++) transport.outgoing.push(letter.words[i]);
}

/** Leaves it in `letter`. What cannot be a message is taken for a goodbye. */
export function receiveMessage(): Message {
  const incoming = transport.incoming;
  if (incoming.length() < HEADER) return Message.None;
  const kind = incoming.at(0);
  const length = incoming.at(1);
  if (kind <= Message.None || kind > Message.Goodbye || length < 0 || length > LONGEST_MESSAGE) return Message.Goodbye;
  if (incoming.length() < HEADER + length) return Message.None;
  letter.reserve(length);
  for (let i = 0; i < length; i++) letter.words[i] = incoming.at(HEADER + i);
  letter.length = length;
  letter.startReading(false);
  incoming.drop(HEADER + length);
  return kind;
}
