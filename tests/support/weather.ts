// What a bad radio does to packets: for a time of sending, the delay of each copy that arrives, in seconds.

export function seeded(seed: number) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Loses three packets in ten, repeats one in ten, and delays each by up to 60 ms, so that they overtake. */
export function storm(random: () => number, gapFrom: number) {
  return (now: number) => {
    const copies = random() < 0.3 || (now >= gapFrom && now < gapFrom + 3) ? 0 : random() < 0.1 ? 2 : 1;
    return Array.from({ length: copies }, () => random() * 0.06);
  };
}
