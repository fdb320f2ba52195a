/** Where time comes from, so that tests can supply their own. */
export interface TimeSource {
  /** Milliseconds since 1970. It jumps when the device's clock is set. */
  wall: () => number;
  /** Milliseconds that only ever run forward. */
  steady: () => number;
}

/** A stopwatch. */
export class Clock {
  readonly #time: TimeSource;
  #banked: number;
  #runningSince?: number;

  constructor(time: TimeSource, ms: number) {
    this.#time = time;
    this.#banked = ms;
  }

  get ms(): number {
    const since = this.#runningSince;
    return Math.round(this.#banked + (since === undefined ? 0 : this.#time.steady() - since));
  }

  get running(): boolean {
    return this.#runningSince !== undefined;
  }

  set running(running: boolean) {
    if (running === this.running) return;
    this.#banked = this.ms;
    this.#runningSince = running ? this.#time.steady() : undefined;
  }
}
