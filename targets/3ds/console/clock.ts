// Virtual time, in ticks of the system counter. It passes only as instructions run or threads wait.

export const TICKS_PER_SECOND: number = 268_111_856;

export class Clock {
  now: number = 0;
  /** Added to what the program reads, so that it can be made to believe that more time has passed. */
  lead: number = TICKS_PER_SECOND;
  readonly #alarms: { at: number; ring: () => void }[] = [];

  get nextAlarm(): number {
    return this.#alarms[0]?.at ?? Infinity;
  }

  after(seconds: number, ring: () => void): void {
    this.#at(this.now + Math.ceil(seconds * TICKS_PER_SECOND), ring);
  }

  every(ticks: number, ring: () => void): void {
    this.#at(this.now + ticks, () => {
      this.every(ticks, ring);
      ring();
    });
  }

  /** Rings what is due on the way, each at its own time. */
  advanceTo(time: number): void {
    while (this.nextAlarm <= time) {
      const { at, ring } = this.#alarms.shift()!;
      this.now = at;
      ring();
    }
    this.now = time;
  }

  #at(at: number, ring: () => void): void {
    this.#alarms.splice(this.#alarms.findLastIndex((alarm) => alarm.at <= at) + 1, 0, { at, ring });
  }
}
