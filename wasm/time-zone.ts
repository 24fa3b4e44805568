// The host's time zone. What it told a run it tells the replays too, though the reader may have travelled since.

/** No zone changes its offset and back again in less, so an offset that holds at both ends holds throughout. */
const SPAN_MILLISECONDS = 16 * 24 * 60 * 60 * 1000;
const LATEST_TIME = 8.64e15 - 2 * SPAN_MILLISECONDS;

/** `getTimezoneOffset` would drop the seconds that old zones have. */
function hostOffset(time: number): number {
  const local = new Date(time);
  const asUtc = new Date(0);
  asUtc.setUTCFullYear(local.getFullYear(), local.getMonth(), local.getDate());
  return asUtc.setUTCHours(local.getHours(), local.getMinutes(), local.getSeconds()) - time;
}

const hostName = (time: number): string => /\((.*)\)/.exec(new Date(time).toTimeString())?.[1] ?? "";

export class RecordedZone {
  readonly #offsets = new Map<number, number>();
  readonly #names = new Map<number, string>();

  /** In milliseconds ahead of UTC. */
  offsetAt(time: number): number {
    return recall(this.#offsets, this.#standIn(time), hostOffset);
  }

  nameAt(time: number): string {
    return recall(this.#names, this.#standIn(time), hostName);
  }

  /** A time with the same offset, which many others share. */
  #standIn(anyTime: number): number {
    const time = Math.max(-LATEST_TIME, Math.min(anyTime, LATEST_TIME));
    const start = Math.floor(time / SPAN_MILLISECONDS) * SPAN_MILLISECONDS;
    const [first, last] = [start, start + SPAN_MILLISECONDS].map((end) => recall(this.#offsets, end, hostOffset));
    return first === last ? start : Math.floor(time / 1000) * 1000;
  }
}

function recall<Answer>(answers: Map<number, Answer>, time: number, ask: (time: number) => Answer): Answer {
  if (!answers.has(time)) answers.set(time, ask(time));
  return answers.get(time) as Answer;
}
