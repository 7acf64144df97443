import { type Changes, defineEdition, gameWave, iwad, libretro, music, n3ds, web } from "doomsmith";

function game(number: number, id: string, title: string, song: string, publisher: string = "id Software"): Changes {
  const productCode = `CTR-H-DW${String(number).padStart(2, "0")}`;
  return { id, title, publisher, jingle: music(song), targets: [n3ds({ uniqueId: 0xd0030 + number, productCode })] };
}

/** Any PC game, given with --wad. Each is a title of its own, with its own folder under dist/. */
export default defineEdition({
  id: "iwad",
  title: "Any PC IWAD",
  source: iwad(),
  targets: [n3ds({ uniqueId: 0xd003f, productCode: "CTR-H-DW15" }), gameWave(), libretro(), web()],
  games: {
    shareware: game(0, "doom_shareware", "Doom (shareware)", "D_INTRO"),
    registered: game(1, "doom_registered", "Doom (registered)", "D_INTRO"),
    ultimate: game(2, "ultimate_doom", "The Ultimate Doom", "D_INTRO"),
    doom2: game(3, "doom2", "Doom II", "D_DM2TTL"),
    tnt: game(4, "tnt", "TNT: Evilution", "D_DM2TTL"),
    plutonia: game(5, "plutonia", "The Plutonia Experiment", "D_DM2TTL"),
    freedoom1: game(6, "freedoom_phase1", "Freedoom: Phase 1", "D_INTRO", "The Freedoom project"),
    freedoom2: game(7, "freedoom_phase2", "Freedoom: Phase 2", "D_DM2TTL", "The Freedoom project"),
  },
});
