// eeprom: 512 pages that all games share.
import { Buffer } from "node:buffer";
import { layout, padding, text as textField, u16 } from "../../../../pipeline/layout.ts";
import { crc16 } from "../../formats/crc16.ts";
import type { Library } from "../lua/machine.ts";
import { Fault, text, type Value } from "../lua/values.ts";
import type { Buffers } from "./buffers.ts";
import { int } from "./checks.ts";

const PAGES = 512;
const PAGE_SIZE = 64;
const PageHeader = layout("EEPROM page", "little-endian", { crc: u16, link: u16, unused: padding(4) });
const PAYLOAD_SIZE = PAGE_SIZE - PageHeader.size;
const SaveHeader = layout("save", "little-endian", { appId: u16, size: u16, app: textField(17), name: textField(33) });

// deno-fmt-ignore
enum Link {
  Only = 0, First = 0x1000, Middle = 0x2000, Last = 0x3000, Kind = 0x3000, Free = 0x8000, Next = 0x1ff,
}

export interface Save {
  appId: number;
  app: string;
  name: string;
  size: number;
  /** The payloads of its pages, less the header. */
  data: Uint8Array;
  pages: number[];
  isDamaged: boolean;
}

/** The chip, which outlasts a console's run. */
export class Eeprom {
  readonly bytes: Uint8Array = new Uint8Array(PAGES * PAGE_SIZE);
  /** Called before each page is written. A test throws from it to cut the power. */
  onWrite: (page: number) => void = () => {};

  constructor() {
    for (let page = 0; page < PAGES; page++) this.writePage(page, Link.Free, new Uint8Array());
  }

  page(page: number): Uint8Array {
    return this.bytes.subarray(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  }

  private link(page: number): number {
    return PageHeader.read(this.page(page)).link;
  }

  private writePage(page: number, link: number, payload: Uint8Array): void {
    this.onWrite(page);
    const bytes = this.page(page).fill(0);
    bytes.set(payload, PageHeader.size);
    bytes.set(PageHeader.write({ crc: 0, link }));
    bytes.set(PageHeader.write({ crc: crc16(bytes.subarray(2)), link }));
  }

  private pagesWhere(test: (link: number) => boolean): number[] {
    return Array.from({ length: PAGES }, (_, page) => page).filter((page) => test(this.link(page)));
  }

  freePages(): number[] {
    return this.pagesWhere((link) => (link & Link.Free) !== 0);
  }

  /** In page order. */
  saves(): Save[] {
    return this.pagesWhere((link) => (link & (Link.Free | Link.Kind)) <= Link.First).map((page) => this.saveAt(page));
  }

  saveAt(first: number): Save {
    const pages = [first];
    const goesOn = (link: number): boolean => [Link.First, Link.Middle].includes(link & (Link.Free | Link.Kind));
    while (goesOn(this.link(pages.at(-1)!)) && pages.length < PAGES) pages.push(this.link(pages.at(-1)!) & Link.Next);
    const contents = pages.map((page) => this.page(page));
    const payload = Buffer.concat(contents.map((page) => page.subarray(PageHeader.size)));
    const isDamaged = contents.some((page) => PageHeader.read(page).crc !== crc16(page.subarray(2)));
    return { ...SaveHeader.read(payload), data: payload.subarray(SaveHeader.size), pages, isDamaged };
  }

  /** On the lowest free pages. False if there are too few. */
  add(appId: number, app: string, name: string, data: Uint8Array): boolean {
    const count = Math.ceil((SaveHeader.size + data.length) / PAYLOAD_SIZE);
    const pages = this.freePages().slice(0, count);
    if (pages.length === count) this.write({ appId, app, name, pages }, data);
    return pages.length === count;
  }

  write({ appId, app, name, pages }: Pick<Save, "appId" | "app" | "name" | "pages">, data: Uint8Array): void {
    const payload = Buffer.concat([SaveHeader.write({ appId, size: data.length, app, name }), data]);
    for (const [index, page] of pages.entries()) {
      const next = pages[index + 1];
      const link = next === undefined ? (index ? Link.Last : Link.Only) : (index ? Link.Middle : Link.First) | next;
      this.writePage(page, link, payload.subarray(index * PAYLOAD_SIZE, (index + 1) * PAYLOAD_SIZE));
    }
  }
}

export function eepromLibrary(chip: Eeprom, buffers: Buffers): Library {
  let listed: number[] = [];

  function list(test: (save: Save) => boolean): Value[] {
    listed = chip.saves().filter(test).map(({ pages }) => pages[0]);
    return [listed.length, false];
  }

  function saveOf(id: Value): Save {
    if (!(int(id) in listed)) throw new Fault(`there is no save ${id} in the latest list`);
    return chip.saveAt(listed[int(id)]);
  }

  function destroyAll(): never {
    throw new Fault("every game's saves would be destroyed");
  }

  return {
    EnumerateGameSavesByName: (name) => list(({ appId, app }) => appId !== 0 && app === text(name)),
    EnumerateGameSavesByID: (id) => list(({ appId }) => int(id) === 0 || appId === int(id)),
    GetSaveNameByID: (id) => [saveOf(id).app, saveOf(id).name, false],
    LoadSaveByID(id): Value[] {
      const { data, pages, isDamaged } = saveOf(id);
      return [buffers.make(Buffer.concat([data], pages.length * PAYLOAD_SIZE)), isDamaged];
    },
    UnloadData: (buffer) => buffers.free(buffer),
    SaveGameToNewSlot(appId, size, app, name, buffer): boolean {
      if (int(appId) === 0 || text(app).length > 16 || text(name).length > 32) {
        throw new Fault(`a save's app id is 0, or ${app} or ${name} is too long`);
      }
      return !chip.add(int(appId), text(app), text(name), buffers.range(buffer, 0, int(size)));
    },
    SaveGameToExistingSlot(id, buffer): boolean {
      const save = saveOf(id);
      chip.write(save, buffers.range(buffer, 0, save.size));
      return false;
    },
    Format: destroyAll,
    CorruptFlash: destroyAll,
  };
}
