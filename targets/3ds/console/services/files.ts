// fs:USER: the SD card, and an installed title's RomFS. Reading and writing take the time that an Old 3DS does.
import { Buffer } from "node:buffer";
import { dirname } from "node:path/posix";
import type { Source } from "../../formats/source.ts";
import { type Commands, type Reply, type Request, Session } from "../ipc.ts";
import type { Kernel } from "../kernel.ts";
import { CardFile, type SdCard } from "../sd_card.ts";
import { demand } from "../violation.ts";

const [OWN_ROMFS, SD_CARD, CARD_HANDLE]: number[] = [3, 9, 0x5d0];
const [EMPTY_PATH, BINARY_PATH, ASCII_PATH, UTF16_PATH]: number[] = [1, 2, 3, 4];
const [WRITE, CREATE, FLUSH]: number[] = [2, 4, 1];
/** The last two are failures, though they are positive. */
const [NOT_FOUND, IN_USE, EXISTS, CARD_FULL]: number[] = [0xc8804478, 0xc92044e6, 0x082044be, 0x086044d2];

function transferSeconds(size: number): number {
  return 0.0005 + 0.00018 * size / 1024;
}

function cardPath(request: Request, slot: number, type: number, size: number): string {
  const text = Buffer.from(request.copied(slot, size)).toString(type === UTF16_PATH ? "utf16le" : "latin1");
  request.expect([ASCII_PATH, UTF16_PATH].includes(type), `path type ${type} is not text`);
  request.expect(text.startsWith("/") && text.indexOf("\0") === text.length - 1, `${JSON.stringify(text)} is no path`);
  request.seconds = transferSeconds(0);
  return text.slice(0, -1).toLowerCase();
}

export class FileService {
  /** Files that have been opened and not closed. */
  readonly open: Map<Session, Source> = new Map();
  #initialised: boolean = false;

  constructor(private readonly kernel: Kernel, private readonly card: SdCard) {}

  readonly commands: Commands = {
    0x08010002: (request) => { // Initialize
      request.processId();
      this.#initialised = true;
    },
    0x080c00c2: (request) => { // OpenArchive
      request.expectWords(SD_CARD, EMPTY_PATH, 1);
      request.copied(0, 1);
      this.#useCard();
      return [0, CARD_HANDLE, 0];
    },
    0x080e0080: (request) => request.expectWords(CARD_HANDLE, 0), // CloseArchive
    0x08030204: (request) => { // OpenFileDirectly
      const [, archive, , , type, size, flags] = request.words;
      request.expectWords(0, archive === OWN_ROMFS ? OWN_ROMFS : SD_CARD, EMPTY_PATH, 1);
      request.copied(2, 1);
      if (archive === SD_CARD) return this.#openOnCard(cardPath(request, 0, type, size), flags);
      request.expect(type === BINARY_PATH && request.copied(0, 12).every((byte) => byte === 0), "no such RomFS");
      const { romfs } = this.kernel.launch;
      return romfs ? this.#session(romfs) : [NOT_FOUND];
    },
    0x08090182: (request) => { // CreateDirectory
      const path = this.#pathAfterArchive(request, 0);
      return this.#create(path, () => this.card.folders.add(path));
    },
    0x08040142: (request) => { // DeleteFile
      const path = this.#pathAfterArchive(request, 0);
      return this.#withClosedFile(path, () => this.#change(() => this.card.files.delete(path)));
    },
    0x08050244: (request) => { // RenameFile
      const from = this.#pathAfterArchive(request, 1);
      const [archive, , type, size] = request.words.slice(5);
      request.expect(archive === CARD_HANDLE, "no such archive");
      const to = cardPath(request, 2, type, size);
      const { files } = this.card;
      return this.#withClosedFile(from, (file) => this.#create(to, () => files.set(to, file).delete(from)));
    },
  };

  #useCard(): void {
    demand(this.#initialised, "request", "fs:USER was used before Initialize");
    const allowed = this.kernel.launch.permissions.fileSystemAccess.includes("DirectSdmc");
    demand(allowed, "permission", "DirectSdmc is not in the extended header");
  }

  #pathAfterArchive(request: Request, slot: number): string {
    request.expectWords(0, CARD_HANDLE, 0);
    return cardPath(request, slot, request.words[3], request.words[4]);
  }

  #change(make: () => unknown): Reply {
    make();
    this.card.changed();
  }

  #create(path: string, make: () => unknown): Reply {
    if (this.card.files.has(path) || this.card.folders.has(path)) return [EXISTS];
    return this.card.folders.has(dirname(path)) ? this.#change(make) : [NOT_FOUND];
  }

  #withClosedFile(path: string, use: (file: CardFile) => Reply): Reply {
    const file = this.card.files.get(path);
    if (!file) return [NOT_FOUND];
    return [...this.open.values()].includes(file) ? [IN_USE] : use(file);
  }

  #openOnCard(path: string, flags: number): Reply {
    this.#useCard();
    if (flags & CREATE) this.#create(path, () => this.card.files.set(path, new CardFile()));
    const file = this.card.files.get(path);
    return file ? this.#session(file, flags & WRITE ? file : undefined) : [NOT_FOUND];
  }

  #session(source: Source, writable?: CardFile): Reply {
    const session: Session = new Session("file", {
      ...writable && this.#writing(writable),
      0x08040000: () => [0, source.size, 0], // GetSize
      0x080200c2: (request) => { // Read
        const [at, , wanted] = request.words;
        const into = request.lentToWrite(wanted).subarray(0, Math.max(0, source.size - at));
        source.copyTo(into, at);
        request.seconds = transferSeconds(into.length);
        return [0, into.length];
      },
      0x08080000: (request) => { // Close
        request.expect(this.open.delete(session), "the file is already closed");
        if (writable) this.#change(() => writable.flushedSize = writable.size);
      },
    });
    this.open.set(session, source);
    return [0, 0, this.kernel.open(session)];
  }

  #writing(file: CardFile): Commands {
    return {
      0x08050080: ({ words: [size] }) => this.#change(() => file.resize(size)), // SetSize
      0x08030102: (request) => { // Write
        const [at, , size, flags] = request.words;
        const bytes = request.lentToRead(size);
        const growth = Math.max(0, at + size - file.size);
        if (growth > this.card.freeBytes) return [CARD_FULL];
        this.card.freeBytes -= growth;
        for (const part of [bytes.subarray(0, size >> 1), bytes]) {
          file.write(part, at);
          if (flags & FLUSH) file.flushedSize = file.size;
          this.card.changed();
        }
        request.seconds = transferSeconds(size);
        return [0, size];
      },
    };
  }
}
