import { extend, iwad, music, n3ds } from "doomsmith";
import freedoom from "./freedoom.ts";

export default extend(freedoom, {
  id: "freedoom2",
  title: "Freedoom: Phase 2",
  source: iwad("freedoom2.wad"),
  jingle: music("D_DM2TTL", { seconds: 2.8 }),
  targets: [n3ds({ uniqueId: 0xd0021, productCode: "CTR-H-FDM2" })],
});
