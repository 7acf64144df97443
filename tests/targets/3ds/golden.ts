// Packages that devkitPro's tools, makerom and bannertool made, and the inputs that they were given.
import { decode } from "fast-png";
import { fileSource } from "../../../targets/3ds/formats/source.ts";
import { sharedData } from "../../support/shared.ts";

export const goldenPath = (name: string) => sharedData(`3ds-golden/${name}`);
export const golden = (name: string) => Deno.readFileSync(goldenPath(name));

export function goldenPicture(name: string) {
  const { width, height, data } = decode(golden(name));
  return { width, height, rgba: Uint8Array.from(data) };
}

/** In the order in which the tools happened to list them. */
export function goldenFiles(folder = "") {
  return [
    "readme.txt",
    "a.bin",
    "psydoom/disc.bin",
    "psydoom/maps/MAP01.dat",
    "psydoom/maps/deep/odd.dat",
    "empty.bin",
    "zz/😀.txt",
    "données/café.txt",
    "données/日本語.txt",
  ].filter((path) => path.startsWith(folder))
    .map((path) => ({ path: path.slice(folder.length), contents: fileSource(goldenPath(`romfs/${path}`)) }));
}
