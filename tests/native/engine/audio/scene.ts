// What scene.c calls.
export { fight, mix, reload, startScene } from "./stage.ts";
