import { disc, extend, n3ds } from "doomsmith";
import doom from "./doom.ts";

export default extend(doom, {
  id: "master_edition",
  title: "Doom: Master Edition",
  description: "GEC Master Edition (PlayStation)",
  publisher: "Team GEC",
  source: disc("master_edition"),
  targets: [n3ds({ uniqueId: 0xd0012, productCode: "CTR-H-PDM3" })],
});
