// The maps of the retail games, in order. The figures are facts from PsyDoom 1.1.1.

export type MapRow = [name: string, song: number, reverbMode: number, reverbDepth: number];

const [STUDIO_A, STUDIO_B, STUDIO_C, HALL, SPACE] = [2, 3, 4, 5, 6];

// deno-fmt-ignore
export const DOOM_MAPS: MapRow[] = [
  ["Hangar", 1, SPACE, 0x0fff], ["Plant", 2, SPACE, 0x0fff], ["Toxin Refinery", 3, STUDIO_B, 0x27ff],
  ["Command Control", 4, HALL, 0x17ff], ["Phobos Lab", 5, STUDIO_A, 0x23ff], ["Central Processing", 6, HALL, 0x1fff],
  ["Computer Station", 7, STUDIO_C, 0x26ff], ["Phobos Anomaly", 8, STUDIO_B, 0x2dff],
  ["Deimos Anomaly", 11, HALL, 0x1fff], ["Containment Area", 9, STUDIO_C, 0x2fff], ["Refinery", 15, STUDIO_B, 0x27ff],
  ["Deimos Lab", 10, SPACE, 0x0fff], ["Command Center", 19, STUDIO_C, 0x2fff], ["Halls of the Damned", 2, HALL, 0x1fff],
  ["Spawning Vats", 1, HALL, 0x1fff], ["Hell Gate", 12, HALL, 0x1fff], ["Hell Keep", 16, SPACE, 0x0fff],
  ["Pandemonium", 17, HALL, 0x1fff], ["House of Pain", 6, HALL, 0x1fff], ["Unholy Cathedral", 18, SPACE, 0x0fff],
  ["Mt. Erebus", 13, HALL, 0x1fff], ["Limbo", 14, HALL, 0x1fff], ["Tower Of Babel", 3, STUDIO_B, 0x27ff],
  ["Hell Beneath", 20, STUDIO_C, 0x2fff], ["Perfect Hatred", 11, HALL, 0x1fff],
  ["Sever The Wicked", 7, STUDIO_B, 0x27ff], ["Unruly Evil", 4, HALL, 0x17ff], ["Unto The Cruel", 5, STUDIO_A, 0x23ff],
  ["Twilight Descends", 10, SPACE, 0x0fff], ["Threshold of Pain", 19, HALL, 0x1fff], ["Entryway", 1, SPACE, 0x0fff],
  ["Underhalls", 9, STUDIO_C, 0x2fff], ["The Gantlet", 14, HALL, 0x1fff], ["The Focus", 12, HALL, 0x1fff],
  ["The Waste Tunnels", 8, STUDIO_B, 0x2dff], ["The Crusher", 13, SPACE, 0x0fff], ["Dead Simple", 18, SPACE, 0x0fff],
  ["Tricks And Traps", 20, STUDIO_C, 0x2fff], ["The Pit", 15, STUDIO_B, 0x27ff], ["Refueling Base", 19, HALL, 0x1fff],
  ["O of Destruction!", 11, HALL, 0x1fff], ["The Factory", 16, HALL, 0x1fff], ["The Inmost Dens", 12, HALL, 0x1fff],
  ["Suburbs", 17, STUDIO_C, 0x2fff], ["Tenements", 6, HALL, 0x1fff], ["The Courtyard", 5, STUDIO_C, 0x2fff],
  ["The Citadel", 9, STUDIO_C, 0x2fff], ["Nirvana", 2, HALL, 0x1fff], ["The Catacombs", 3, STUDIO_B, 0x27ff],
  ["Barrels of Fun", 1, STUDIO_C, 0x2fff], ["Bloodfalls", 7, STUDIO_C, 0x26ff],
  ["The Abandoned Mines", 8, STUDIO_B, 0x2dff], ["Monster Condo", 15, STUDIO_B, 0x27ff],
  ["Redemption Denied", 4, HALL, 0x17ff], ["Fortress of Mystery", 17, HALL, 0x1fff],
  ["The Military Base", 18, SPACE, 0x0fff], ["The Marshes", 10, SPACE, 0x0fff], ["The Mansion", 16, SPACE, 0x0fff],
  ["Club Doom", 13, SPACE, 0x0fff],
];

// deno-fmt-ignore
export const FINAL_DOOM_MAPS: MapRow[] = [
  ["Attack", 23, HALL, 0x1fff], ["Virgil", 29, STUDIO_C, 0x26ff], ["Canyon", 24, SPACE, 0x1fff],
  ["Combine", 30, SPACE, 0x0fff], ["Catwalk", 21, SPACE, 0x1fff], ["Fistula", 27, HALL, 0x1fff],
  ["Geryon", 25, SPACE, 0x0fff], ["Minos", 28, HALL, 0x1fff], ["Nessus", 22, SPACE, 0x1fff],
  ["Paradox", 26, SPACE, 0x0fff], ["Subspace", 1, SPACE, 0x0fff], ["Subterra", 2, SPACE, 0x0fff],
  ["Vesperas", 3, STUDIO_B, 0x27ff], ["System Control", 4, HALL, 0x17ff], ["Human Barbeque", 5, STUDIO_A, 0x23ff],
  ["Wormhole", 6, HALL, 0x1fff], ["Crater", 7, STUDIO_C, 0x26ff], ["Nukage Processing", 8, STUDIO_B, 0x2dff],
  ["Deepest Reaches", 9, STUDIO_C, 0x2fff], ["Processing Area", 10, STUDIO_B, 0x27ff],
  ["Lunar Mining Project", 11, HALL, 0x1fff], ["Quarry", 12, STUDIO_C, 0x2fff], ["Ballistyx", 13, SPACE, 0x0fff],
  ["Heck", 14, HALL, 0x1fff], ["Congo", 15, STUDIO_B, 0x27ff], ["Aztec", 16, SPACE, 0x0fff],
  ["Ghost Town", 17, HALL, 0x1fff], ["Baron's Lair", 18, SPACE, 0x0fff], ["The Death Domain", 22, STUDIO_C, 0x2fff],
  ["Onslaught", 26, STUDIO_C, 0x2fff],
];
