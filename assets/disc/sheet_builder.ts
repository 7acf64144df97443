// The rules that a track list obeys, for the text formats that give one line by line.
import { BuildError } from "../../pipeline/errors.ts";
import type { Sheet, SheetTrack, TrackMode } from "./sheet.ts";

const MAX_TRACK = 99;

export class SheetBuilder {
  readonly #files: Sheet = [];
  #track?: SheetTrack;
  #lastIndex: number = -1;
  #line: number = 0;

  /** `path` names the sheet in messages. */
  constructor(private readonly path: string) {}

  /** Hands each line, trimmed, to `readLine`, which calls the methods below. */
  read(text: string, readLine: (line: string) => void): Sheet {
    for (const line of text.split(/\r\n?|\n/)) {
      this.#line++;
      readLine(line.trim());
    }
    if (!this.#track) {
      throw new BuildError({
        file: this.path,
        cause: "it lists no tracks",
        fix: "Use the sheet that came with the rip, or rip the disc again.",
      });
    }
    this.#endTrack();
    this.#endFile();
    return this.#files;
  }

  fail(cause: string, fix: string = "Correct that line, or rip the disc again."): never {
    throw new BuildError({ file: `${this.path}:${this.#line}`, cause, fix });
  }

  /** The track being described. */
  get track(): SheetTrack {
    return this.#track ?? this.fail("this line comes before the first TRACK");
  }

  addFile(name: string, type: string): void {
    this.#endFile();
    this.#files.push({ name, type, marks: [] });
  }

  addTrack(number: number, mode: TrackMode): void {
    if (this.#files.length === 0) this.fail("this TRACK comes before the first FILE");
    this.#endTrack();
    const expected = (this.#track?.number ?? 0) + 1;
    if (number !== expected) this.fail(`track ${number} comes where track ${expected} should`);
    if (number > MAX_TRACK) this.fail(`a disc has at most ${MAX_TRACK} tracks`);
    this.#track = { number, mode, unstoredPregap: 0, postgap: 0 };
    this.#lastIndex = -1;
  }

  addIndex(index: number, sector: number): void {
    const { track } = this;
    if (index <= this.#lastIndex) this.fail(`track ${track.number} has index ${index} after index ${this.#lastIndex}`);
    if (index > 1) this.#endTrack();
    this.#lastIndex = index;
    if (index !== 0 && index !== 1) return; // Later indexes are bookmarks within the track.

    const { marks } = this.#files.at(-1)!;
    const before = marks.at(-1);
    if (before && sector < before.sector + before.index) {
      const other = `track ${before.track.number}'s index ${before.index} at sector ${before.sector}`;
      this.fail(`track ${track.number}'s index ${index} is at sector ${sector}, which is not after ${other}`);
    }
    marks.push({ track, index, sector });
  }

  #endTrack(): void {
    if (this.#track && this.#lastIndex < 1) this.fail(`track ${this.#track.number} has no INDEX 01`);
  }

  #endFile(): void {
    const file = this.#files.at(-1);
    if (file?.marks.length === 0) this.fail(`no track lies in "${file.name}"`);
  }
}
