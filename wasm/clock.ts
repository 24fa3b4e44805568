// A clock that tells a replay what it told the first run.
//
// Only changes are kept, and the clock grows coarser as they add up, so a loop that polls it needs bounded room.

import { countUpTo } from "./search.ts";
import { RecordedZone } from "./time-zone.ts";

const FINEST_MILLISECONDS = 0.005;
const CHANGES_PER_DOUBLING = 4096;

export function now(): number {
  return performance.timeOrigin + performance.now();
}

export class RecordedClock {
  /** How many readings the engine has taken. A checkpoint saves and restores it. */
  position = 0;
  readonly zone = new RecordedZone();
  #recorded = 0;
  readonly #changes: { position: number; time: number }[] = [];

  read(): number {
    const position = this.position++;
    if (position === this.#recorded) this.#record();
    return this.#changes[countUpTo(this.#changes, (change) => change.position <= position) - 1].time;
  }

  #record(): void {
    const position = this.#recorded++;
    const time = now();
    const tick = FINEST_MILLISECONDS * 2 ** (this.#changes.length / CHANGES_PER_DOUBLING);
    if (time - (this.#changes.at(-1)?.time ?? 0) >= tick) this.#changes.push({ position, time });
  }
}
