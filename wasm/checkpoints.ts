// Copies of the engine along a run, from which a replay starts. However long the run, they stay under a fixed cap.
import { discard, type Image } from "./machine.ts";
import { countUpTo } from "./search.ts";

const MAX_COUNT = 64;
const MAX_BYTES = 192 * 2 ** 20;

/** The work between checkpoints, in milliseconds, while they are cheap. A shorter run is replayed from its start. */
const LEAST_SPACING = 40;
/** Work between checkpoints for each millisecond that a copy takes, which bounds what recording costs. */
const WORK_PER_COPY = 3;

export interface Checkpoint {
  steps: number;
  clockPosition: number;
  /** How many messages the console had, if it was made by a recording. */
  printed: number;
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

  /** The longest replay that thinning has had to accept. Taking them much closer together is wasted. */
  #thinnedSpacing = 0;
  #spacing = LEAST_SPACING;
  #lastSize = 0;

  /** Takes one if it is due. `measure` gives the bytes that it would take. */
  offer(work: number, measure: () => number, save: () => Checkpoint, room = MAX_BYTES): void {
    const cap = Math.min(room, MAX_BYTES);
    this.shrinkTo(cap);
    const waited = work - (this.#kept.at(-1)?.work ?? 0);
    if (waited < this.#spacing / 2) return;
    const size = measure();
    // Just after a collection there is no garbage to copy, which is worth coming early for.
    const hasShrunk = size < this.#lastSize / 2;
    this.#lastSize = size;
    // A heap of over half the cap would push out all the earlier ones.
    if ((waited < this.#spacing && !hasShrunk) || size > cap / 2) return;
    this.#lastSize = 0;
    this.shrinkTo(cap - size);
    const start = performance.now();
    this.#kept.push({ ...save(), work });
    const copying = performance.now() - start;
    this.shrinkTo(cap);
    this.#spacing = Math.max(LEAST_SPACING, copying * WORK_PER_COPY, this.#thinnedSpacing / 2);
  }

  shrinkTo(bytes: number): void {
    while (this.count > MAX_COUNT || (this.count > 0 && this.bytes > bytes)) this.#thin();
  }

  /** The last one from before `step` began. One taken in the middle of a step has missed some of its events. */
  before(step: number): Checkpoint | undefined {
    return this.#kept[countUpTo(this.#kept, ({ steps }) => steps + 1 < step) - 1];
  }

  /** Drops the one whose neighbours are closest together. The newest goes last. */
  #thin(): void {
    const gaps = this.#kept.slice(1).map(({ work }, index) => work - (this.#kept[index - 1]?.work ?? 0));
    const smallest = Math.min(...gaps);
    const [dropped] = this.#kept.splice(Math.max(0, gaps.indexOf(smallest)), 1);
    discard(dropped.image);
    if (gaps.length > 0) this.#thinnedSpacing = smallest;
  }
}
