/** What Doom 1.9's sector specials do, by number. */
export enum SectorSpecial {
  None = 0,
  Blinks = 1,
  FastStrobe = 2,
  SlowStrobe = 3,
  StrobesAndHurts20 = 4,
  Hurts10 = 5,
  Hurts5 = 7,
  Glows = 8,
  Secret = 9,
  ClosesIn30Seconds = 10,
  HurtsUntilExit = 11,
  SlowStrobeInStep = 12,
  FastStrobeInStep = 13,
  OpensIn5Minutes = 14,
  Hurts20 = 16,
  Flickers = 17,
}
