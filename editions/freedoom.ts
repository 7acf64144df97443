import { defineEdition, gameWave, iwad, libretro, music, n3ds, picture, web } from "doomsmith";

export default defineEdition({
  id: "freedoom",
  title: "Freedoom: Phase 1",
  publisher: "The Freedoom project",
  source: iwad("freedoom1.wad"),
  icon: picture("TITLEPIC", { crop: "centre" }),
  banner: picture("TITLEPIC", { crop: "top" }),
  jingle: music("D_INTRO", { seconds: 2.8 }),
  targets: [n3ds({ uniqueId: 0xd0020, productCode: "CTR-H-FDM1" }), gameWave(), libretro(), web()],
});
