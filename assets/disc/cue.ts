// Cue sheets: read as rippers and people write them, written in the one form that every reader takes.
import { MODES, SECTORS_PER_SECOND, type Sheet, timeOf, type TrackMode } from "./sheet.ts";
import { SheetBuilder } from "./sheet_builder.ts";

const FILE_TYPE = /\s(BINARY|MOTOROLA|WAVE?|AIFF|MP3|FLAC|OGG|VORBIS|OPUS|APE)$/i;

export function parseCue(text: string, path: string): Sheet {
  const sheet: SheetBuilder = new SheetBuilder(path);

  function sectorsIn(time: string): number {
    const parts = /^(\d{1,3}) ?: ?([0-5]?\d) ?: ?([0-6]?\d|7[0-4])$/.exec(time) ??
      sheet.fail(`"${time}" is not a time as minutes:seconds:frames, with seconds below 60 and frames below 75`);
    return (Number(parts[1]) * 60 + Number(parts[2])) * SECTORS_PER_SECOND + Number(parts[3]);
  }

  function numberIn(word: string = ""): number {
    return /^\d+$/.test(word) ? Number(word) : sheet.fail(`"${word}" is not a number`);
  }

  function modeIn(words: string[]): TrackMode {
    const mode = words.join("").toUpperCase();
    if (Object.hasOwn(MODES, mode)) return mode as TrackMode;
    sheet.fail(`the track mode "${words.join(" ")}" is not one of ${Object.keys(MODES).join(", ")}`);
  }

  return sheet.read(text, (line) => {
    const [, command, rest] = /^([a-z]*)\s*(.*)$/is.exec(line)!;
    const words = rest.split(/\s+/);
    switch (command.toUpperCase()) {
      case "FILE": {
        // Without quotes the name may still have spaces, so it is whatever comes before the type.
        const [, name, type] = /^["'“](.*)["'”]\s*(\w*)/.exec(rest) ??
          [rest, rest.replace(FILE_TYPE, "").trim(), FILE_TYPE.exec(rest)?.[1]];
        if (name === "") sheet.fail("FILE names no file");
        return sheet.addFile(name, type?.toUpperCase() || "BINARY");
      }
      case "TRACK":
        return sheet.addTrack(numberIn(words[0]), modeIn(words.slice(1)));
      case "INDEX":
        return sheet.addIndex(numberIn(words[0]), sectorsIn(words.slice(1).join(" ")));
      case "PREGAP":
        sheet.track.unstoredPregap = sectorsIn(words.join(" "));
        return;
      case "POSTGAP":
        sheet.track.postgap = sectorsIn(words.join(" "));
        return;
      default:
        // REM, TITLE, FLAGS and the like do not move a track.
    }
  });
}

/** For a sheet whose gaps are all stored. */
export function formatCue(sheet: Sheet): string {
  const lines: string[] = [];
  let lastTrack = 0;
  for (const { name, type, marks } of sheet) {
    lines.push(`FILE "${name}" ${type}`);
    for (const { track, index, sector } of marks) {
      if (track.number !== lastTrack) lines.push(`  TRACK ${String(track.number).padStart(2, "0")} ${track.mode}`);
      lastTrack = track.number;
      lines.push(`    INDEX 0${index} ${timeOf(sector).join(":")}`);
    }
  }
  return lines.map((line) => `${line}\r\n`).join("");
}
