import { cdTrack, defineEdition, disc, libretro, n3ds, picture, web } from "doomsmith";

export default defineEdition({
  id: "doom",
  title: "Doom",
  description: "Doom (PlayStation)",
  publisher: "id Software, Williams",
  source: disc("doom"),
  icon: picture("TITLE", { crop: "top" }),
  banner: picture("TITLE", { crop: "top" }),
  jingle: cdTrack(2, { startSeconds: 3, seconds: 2.8, gain: 1.65 }),
  targets: [n3ds({ uniqueId: 0xd0010, productCode: "CTR-H-PDM1" }), libretro(), web()],
});
