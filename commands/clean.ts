import { type Command, counted, sizeText } from "../pipeline/command.ts";
import { Store } from "../pipeline/store.ts";
import { cacheOptions, pickFlags } from "./flags.ts";
import { withSettings } from "./settings.ts";

export const command: Command = {
  operands: [],
  details: "Built outputs, the settings file and the remembered donor are left alone.",
  flags: {
    keep: { value: "SIZE", help: "Keep this much of what was used most recently, such as 1G" },
    ...pickFlags("cache-dir"),
  },
  async run(given): Promise<void> {
    const keepBytes = given.bytes("keep") ?? 0;
    const store = await Store.open(cacheOptions(await withSettings(given)).cacheFolder);
    const { entries, bytes } = await store.clean(keepBytes, () => console.error("Waiting for a build to end."));
    console.log(`Removed ${counted(entries, "result")} (${sizeText(bytes)}).`);
  },
};
