// What an edition file imports, as "doomsmith".
import { n3ds } from "./3ds/target.ts";
import type { Target } from "./target.ts";

export * from "./edition.ts";
export { n3ds };

export const TARGETS: Target[] = [n3ds.target];
