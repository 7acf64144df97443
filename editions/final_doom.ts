import { disc, extend, n3ds } from "doomsmith";
import doom from "./doom.ts";

export default extend(doom, {
  id: "final_doom",
  title: "Final Doom",
  description: "Final Doom (PlayStation)",
  source: disc("final_doom"),
  targets: [n3ds({ uniqueId: 0xd0011, productCode: "CTR-H-PDM2" })],
});
