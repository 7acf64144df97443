// CloneCD's control file: an INI description of one image of raw sectors. Its subchannel file is not needed.
import type { Sheet, TrackMode } from "./sheet.ts";
import { SheetBuilder } from "./sheet_builder.ts";

const MODE_NUMBERS: TrackMode[] = ["AUDIO", "MODE1/2352", "MODE2/2352"];
const DATA_TRACK = 4;
/** Entries at higher points describe the disc, not a track. */
const LAST_TRACK_POINT = 99;

export function parseCloneCd(text: string, path: string, imageName: string): Sheet {
  const sheet: SheetBuilder = new SheetBuilder(path);
  sheet.addFile(imageName, "BINARY");
  // Version 2 has no [TRACK n] sections, only the [Entry n] ones, which know nothing of pregaps.
  const hasTrackSections = /\[ *TRACK/i.test(text);
  let section = "";
  let point = 0;

  return sheet.read(text, (line) => {
    const [key, written] = line.replace(/\s/g, "").toUpperCase().split("=");
    const value = (): number =>
      /^(\d{1,9}|0X[\dA-F]{1,2})$/.test(written) ? Number(written) : sheet.fail(`"${line}" does not give a number`);

    if (key.startsWith("[")) {
      section = key;
      if (section.startsWith("[TRACK")) sheet.addTrack(parseInt(section.slice("[TRACK".length)), "AUDIO");
    } else if (key === "DATATRACKSSCRAMBLED" && value() !== 0) {
      sheet.fail("the CloneCD image has scrambled data tracks", "Rip the disc again, as cue and bin.");
    } else if (section.startsWith("[TRACK")) {
      if (key === "MODE") sheet.track.mode = MODE_NUMBERS[value()] ?? sheet.fail(`mode ${value()} is not 0, 1 or 2`);
      if (/^INDEX\d+$/.test(key)) sheet.addIndex(Number(key.slice("INDEX".length)), value());
    } else if (section.startsWith("[ENTRY") && !hasTrackSections) {
      if (key === "POINT") point = value();
      if (point > LAST_TRACK_POINT) return;
      if (key === "CONTROL") sheet.addTrack(point, value() & DATA_TRACK ? "MODE2/2352" : "AUDIO");
      if (key === "PLBA") sheet.addIndex(1, value());
    }
  });
}
