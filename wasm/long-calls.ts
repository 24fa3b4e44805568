// A slice cannot end inside a built-in that calls back from C, or that is one long loop. This bounds the wait for such a
// call, and remembers the long ones, since a replay cannot pause in them either.

/** The engine asks after each fixed amount of work, so what counts as long does not depend on the machine. */
const ASKS_OF_A_LONG_CALL = 16;
const MAX_REMEMBERED = 1000;

export class LongCalls {
  readonly #maxWait: number;
  readonly #calls: { from: number; to: number }[] = [];
  #asks = 0;
  #deadline = 0;

  constructor(maxWait: number) {
    this.#maxWait = maxWait;
  }

  canWait(): boolean {
    if (this.#asks++ === 0) this.#deadline = performance.now() + this.#maxWait;
    return performance.now() < this.#deadline;
  }

  /** After each slice, with the steps that it ran. */
  endSlice(from: number, to: number): void {
    if (this.#asks >= ASKS_OF_A_LONG_CALL) this.#calls.push({ from, to });
    if (this.#calls.length > MAX_REMEMBERED) this.#calls.shift();
    this.#asks = 0;
  }

  /** Whether one call holds all the steps from `first` to `last`. */
  span(first: number, last: number): boolean {
    return this.#calls.some(({ from, to }) => from < first && last <= to);
  }
}
