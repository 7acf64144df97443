import { Sound, SOUND_COUNT } from "../rules/sounds.ts";

/** The original's ranks. Every sound that is not named has 70. */
const RANKED: Record<number, string> = {
  32: "Telept Pldeth Pdiehi Brsdth Cybdth Spidth Bspdth Vildth Kntdth Pedth Skedth Flame Flamst",
  60: "Barexp Tink Getpow Radio",
  64: "Pistol Shotgn Sgcock Dshtgn Dbopn Dbcls Dbload Plasma Bfg Sawup Sawful Sawhit Rlaunc Punch Chgun",
  78: "Swtchn Swtchx Slop Itemup Wpnup Noway",
  90: "Spisit Bspsit Kntsit Vilsit Mansit Pesit",
  92: "Cybsit",
  94: "Brssit",
  96: "Plpain Dmpain Popain Vipain Mnpain Pepain Oof",
  98: "Posit1 Posit2 Posit3 Bgsit1 Bgsit2 Sgtsit Cacsit",
  100: "Pstart Pstop Doropn Dorcls Bspact Bspwlk Vilact Bdopn Bdcls Itmbk",
  118: "Sawidl",
  119: "Stnmov",
  120: "Posact Bgact Dmact",
};

/** By Sound. When channels run short, the highest rank gives way first. */
export const RANKS: Uint8Array = new Uint8Array(SOUND_COUNT).fill(70);
for (const [rank, names] of Object.entries(RANKED)) {
  for (const name of names.split(" ")) RANKS[Sound[name as keyof typeof Sound]] = Number(rank);
}
