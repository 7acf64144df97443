import { dirname, join } from "node:path";
import type { Command } from "../pipeline/command.ts";
import { digestFile } from "../pipeline/digest.ts";
import { absolute, namesIn, remove, statOf } from "../pipeline/disk.ts";
import { BuildError } from "../pipeline/errors.ts";
import { interruptible } from "../pipeline/interrupt.ts";
import { outFolder, pickFlags } from "./flags.ts";
import { inspect, rejectDamage } from "./inspect.ts";
import { commandName, shown } from "./places.ts";
import { withSettings } from "./settings.ts";

/** Where the Homebrew Launcher and FBI's users look, by extension. */
const CARD_FOLDERS: Record<string, string> = { "3dsx": "3ds", cia: "cias" };

/** Cards ignore case, but a copy of one on another disk may not. */
function onCard(folder: string, name: string): string {
  return join(folder, namesIn(folder).find((other) => other.toLowerCase() === name.toLowerCase()) ?? name);
}

/** The old file stays until the new one has been flushed and read back. */
async function copyVerified(from: string, to: string, signal: AbortSignal): Promise<void> {
  const digest = await digestFile(from, signal);
  if (statOf(to)?.isFile && await digestFile(to, signal) === digest) return;
  const partial = `${to}.part`;
  Deno.mkdirSync(dirname(to), { recursive: true });
  try {
    await Deno.copyFile(from, partial);
    {
      using written = await Deno.open(partial, { write: true });
      await written.sync();
    }
    if (await digestFile(partial, signal) !== digest) {
      const fix = "The card or its reader may be failing. Test the card, or try another.";
      throw new BuildError({ file: to, cause: "the copy differs from the original when it is read back", fix });
    }
    signal.throwIfAborted();
    Deno.renameSync(partial, to);
  } finally {
    remove(partial);
  }
}

export const command: Command = {
  operands: ["EDITION", "CARD"],
  details: "CARD is the folder where the SD card is mounted. The .3dsx goes to 3ds/, and the .cia to cias/.",
  flags: pickFlags("out"),
  async run(given): Promise<void> {
    const [id, card] = [given.operands[0], absolute(given.operands[1])];
    const built = join(outFolder(await withSettings(given)), id);
    const copies = Object.entries(CARD_FOLDERS)
      .map(([ending, folder]) => ({
        from: join(built, `${id}.${ending}`),
        to: join(onCard(card, folder), `${id}.${ending}`),
      }))
      .filter(({ from }) => statOf(from));
    if (copies.length === 0) {
      const fix = `Build it first: ${commandName("build")} ${id}`;
      throw new BuildError({ file: shown(built), cause: "there is no .3dsx or .cia here", fix });
    }
    if (!statOf(card)?.isDirectory) {
      const fix = "Put the SD card in, and give the folder where it is mounted.";
      throw new BuildError({ file: card, cause: "there is no such folder", fix });
    }
    for (const { from } of copies) rejectDamage(shown(from), await inspect(from));
    await interruptible(async (signal) => {
      for (const { from, to } of copies) {
        await copyVerified(from, to, signal);
        console.log("%s", to);
      }
    });
    console.error("Copied and verified. Eject the card before you take it out.");
    if (!statOf(onCard(card, "Nintendo 3DS"))) {
      console.error("warning: %s has no Nintendo 3DS folder, so it may not be the root of a 3DS's card.", card);
    }
    if (copies.some(({ to }) => to.endsWith(".cia"))) console.error("note: Install the .cia on the console with FBI.");
    if (!statOf(onCard(onCard(card, "3ds"), "dspfirm.cdc"))) {
      console.error(
        "note: The card has no 3ds/dspfirm.cdc, without which homebrew has no sound. To make it, open Luma3DS's " +
          'Rosalina menu on the console and choose "Miscellaneous options", then "Dump DSP firmware".',
      );
    }
  },
};
