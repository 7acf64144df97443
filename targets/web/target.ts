// A static web page: the engine's own TypeScript, bundled, and the game pack in parts.
import { z } from "zod";
import { lazy, type Plan, source, step } from "../../pipeline/step.ts";
import { artOf } from "../art.ts";
import { defineTarget, type Game } from "../target.ts";

const ICON_SIZE: number = 64;

const webSchema = z.lazy(() => {
  const side = z.int().min(64).max(4096);
  /** Width and height until the player chooses others. */
  return z.strictObject({ resolution: z.tuple([side, side]).default([640, 400]) });
});

export const web = defineTarget({ name: "web", schema: webSchema, plan });

function plan(game: Game, { resolution }: z.output<typeof webSchema>): Plan {
  const { id, title, description = title, publisher, icon } = game.edition;
  const host = source(import.meta.resolve("../../native/hosts/web"));
  const script = step({
    name: "web:bundle",
    code: lazy(import.meta, () => import("./bundle.ts")),
    action: "bundle",
    inputs: { host, engine: source(import.meta.resolve("../../native/engine")) },
    outputs: ["game.js"],
  });
  const data = step({
    name: `${id}:web:data`,
    code: lazy(import.meta, () => import("./data.ts")),
    action: "splitPack",
    inputs: { pack: game.pack() },
    outputs: ["data"],
  });
  const page = step({
    name: `${id}:web:page`,
    code: lazy(import.meta, () => import("./page.ts")),
    action: "writePage",
    inputs: {
      host,
      script: script.output("game.js"),
      words: { title, description, publisher },
      edition: { id, resolution },
      data: data.value,
      icon: { size: ICON_SIZE, rgba: artOf(`${id}:web:icon`, game, icon, { width: ICON_SIZE, height: ICON_SIZE }) },
    },
    outputs: ["index.html", "icon.png"],
  });
  return {
    deliver: {
      "web/index.html": page.output("index.html"),
      "web/icon.png": page.output("icon.png"),
      "web/game.js": script.output("game.js"),
      "web/data": data.output("data"),
    },
  };
}
