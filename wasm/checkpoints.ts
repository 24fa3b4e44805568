// Copies of the engine along a run, from which a replay starts. However long the run, they stay under a fixed cap.
import type { Image } from "./machine.ts";
import { countUpTo } from "./search.ts";

const MAX_COUNT = 64;
const MAX_BYTES = 192 * 2 ** 20;

export interface Checkpoint {
  steps: number;
  clockPosition: number;
  image: Image;
}

export class Checkpoints {
  /** `work` is how long the run had taken by then, in milliseconds. */
  readonly #kept: (Checkpoint & { work: number })[] = [];

  get bytes(): number {
    return this.#kept.reduce((sum, { image }) => sum + image.bytes.length, 0);
  }

  get count(): number {
    return this.#kept.length;
  }

  /** The longest replay, in milliseconds, that thinning has had to accept. Taking them closer together is wasted. */
  spacing = 0;

  add(checkpoint: Checkpoint, work: number): void {
    // A heap this large would push out all the earlier ones.
    if (checkpoint.image.bytes.length > MAX_BYTES / 2) {
      this.spacing = work;
      return;
    }
    this.#kept.push({ ...checkpoint, work });
    while (this.count > MAX_COUNT || this.bytes > MAX_BYTES) this.#thin();
  }

  /** The last one from before `step` began. One taken in the middle of a step has missed some of its events. */
  before(step: number): Checkpoint | undefined {
    return this.#kept[countUpTo(this.#kept, ({ steps }) => steps + 1 < step) - 1];
  }

  /** Drops the one whose neighbours are closest together.  The newest stays. */
  #thin(): void {
    const gaps = this.#kept.slice(1).map(({ work }, index) => work - (this.#kept[index - 1]?.work ?? 0));
    const smallest = Math.min(...gaps);
    this.#kept.splice(gaps.indexOf(smallest), 1);
    this.spacing = smallest;
  }
}
