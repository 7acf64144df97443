// The names of id's levels, which are not in the WADs.

// deno-fmt-ignore
const DOOM = [
  "hangar", "nuclear plant", "toxin refinery", "command control", "phobos lab", "central processing",
  "computer station", "phobos anomaly", "military base", "deimos anomaly", "containment area", "refinery",
  "deimos lab", "command center", "halls of the damned", "spawning vats", "tower of babel", "fortress of mystery",
  "hell keep", "slough of despair", "pandemonium", "house of pain", "unholy cathedral", "mt. erebus", "limbo", "dis",
  "warrens", "hell beneath", "perfect hatred", "sever the wicked", "unruly evil", "they will repent",
  "against thee wickedly", "and hell followed", "unto the cruel", "fear",
];

// deno-fmt-ignore
const DOOM_2 = [
  "entryway", "underhalls", "the gantlet", "the focus", "the waste tunnels", "the crusher", "dead simple",
  "tricks and traps", "the pit", "refueling base", "'o' of destruction!", "the factory", "downtown",
  "the inmost dens", "industrial zone", "suburbs", "tenements", "the courtyard", "the citadel", "gotcha!", "nirvana",
  "the catacombs", "barrels o' fun", "the chasm", "bloodfalls", "the abandoned mines", "monster condo",
  "the spirit world", "the living end", "icon of sin", "wolfenstein", "grosse",
];

// deno-fmt-ignore
const TNT = [
  "system control", "human bbq", "power control", "wormhole", "hanger", "open season", "prison", "metal",
  "stronghold", "redemption", "storage facility", "crater", "nukage processing", "steel works", "dead zone",
  "deepest reaches", "processing area", "mill", "shipping/respawning", "central processing", "administration center",
  "habitat", "lunar mining project", "quarry", "baron's den", "ballistyx", "mount pain", "heck", "river styx",
  "last call", "pharaoh", "caribbean",
];

// deno-fmt-ignore
const PLUTONIA = [
  "congo", "well of souls", "aztec", "caged", "ghost town", "baron's lair", "caughtyard", "realm", "abattoire",
  "onslaught", "hunted", "speed", "the crypt", "genesis", "the twilight", "the omen", "compound", "neurosphere",
  "nme", "the death domain", "slayer", "impossible mission", "tombstone", "the final frontier",
  "the temple of darkness", "bunker", "anti-christ", "the sewers", "odyssey of noises", "the gateway of hell",
  "cyberden", "go 2 it",
];

const numbered = (prefix: string, names: string[]): string[][] =>
  names.map((name, i) => [`${prefix}_${i + 1}`, `level ${i + 1}: ${name}`]);

/** By BEX key. */
export const LEVEL_NAMES: Record<string, string> = Object.fromEntries([
  ...DOOM.map((name, i) => {
    const map = `E${Math.floor(i / 9) + 1}M${i % 9 + 1}`;
    return [`HUSTR_${map}`, `${map}: ${name}`];
  }),
  ...numbered("HUSTR", DOOM_2),
  ...numbered("THUSTR", TNT),
  ...numbered("PHUSTR", PLUTONIA),
]);
