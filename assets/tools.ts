// The external programs that turn the user's data into something else.
import type { Tool } from "../pipeline/tools.ts";

export const FFMPEG: Tool = {
  name: "ffmpeg",
  purpose: "convert pictures and sound",
  versionArguments: ["-version"],
  debianPackage: "ffmpeg",
};

export const CHDMAN: Tool = {
  name: "chdman",
  purpose: "read CHD rips",
  versionArguments: [],
  debianPackage: "mame-tools",
};
