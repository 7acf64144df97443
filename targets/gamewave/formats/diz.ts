// gamewave.diz, which tells the firmware what to start.
import { Buffer } from "node:buffer";

export const DIZ_PATH: string = "/gamewave.diz";
export const PROGRAM_PATH: string = "/data/game.zbc";
export const ENGINE_PATH: string = "/data/app_sdram_3.cat.bin";

/** The retail console. */
const BOARD = 3;
/** The one whose libraries are documented. */
const ENGINE_VERSION = "0.11.3.68fbbs";

export function writeDiz(title: string): Uint8Array {
  // Nothing says how the firmware reads other characters, or an INI file's own punctuation.
  const name = title.normalize("NFKD").replace(/[^ -~]|[;#=[\]]/g, "").trim().slice(0, 63) || "Doomsmith";
  const global = ["[global]", `appname=${name}`, `appfile=${PROGRAM_PATH}`, "version=1.0"];
  const platform = ["[platform]", `board=${BOARD}`, `engine=${ENGINE_PATH}`, `version=${ENGINE_VERSION}`];
  return Buffer.from([...global, "", ...platform, ""].join("\r\n"));
}

/** The path of the program that a disc starts. */
export function programOfDiz(file: Uint8Array): string | undefined {
  return /^appfile=(.*)$/m.exec(new TextDecoder().decode(file))?.[1];
}
