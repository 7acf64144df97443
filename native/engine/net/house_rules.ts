// The host's multiplayer_cfg.ini, which is written with the usual rules the first time that it is wanted.
import { ByteBuffer } from "../core/bytes.ts";
import { host } from "../core/host.ts";
import { LineReader } from "../core/line_reader.ts";
import { leadingNumber, sameIgnoringCase } from "../core/text.ts";
import type { Terms } from "../play/level.ts";
import { IniReader } from "../settings/files.ts";

const FILE = "multiplayer_cfg.ini";
const USUAL_RULES = [
  "; The rules of wireless games that this console hosts.",
  "; 1 lets co-op players hurt each other.",
  "friendly_fire = 1",
  "; A deathmatch level ends when a player has this many frags. 0 is no limit.",
  "frag_limit = 0",
  "; The per cent of their ammunition that co-op players keep when they die.",
  "ammo_carry_over = 0",
  "",
].join("\r\n");

export function readHouseRules(terms: Terms): void {
  const bytes = host.load(FILE);
  if (bytes === null) {
    const text = new ByteBuffer();
    text.pushText(USUAL_RULES);
    host.store(FILE, text.bytes, text.length);
    return;
  }
  const ini = new IniReader(new LineReader(bytes));
  while (!ini.lines.isAtEnd()) {
    if (!ini.next() || (ini.name !== "" && !setRule(terms, ini.name, leadingNumber(ini.value, -1)))) ini.complain(FILE);
  }
}

function setRule(terms: Terms, name: string, value: number): boolean {
  if (value < 0) return false;
  if (sameIgnoringCase(name, "friendly_fire")) terms.friendlyFire = value !== 0;
  else if (sameIgnoringCase(name, "frag_limit")) terms.fragLimit = Math.min(value, 999);
  else if (sameIgnoringCase(name, "ammo_carry_over")) terms.ammoCarryOver = Math.min(value, 100);
  else return false;
  return true;
}
