// Reads what --trace-generalization prints.

const BY_LETTER: Readonly<Record<string, string>> = { s: "Smi", d: "Double", h: "HeapObject", t: "Tagged" };

export const REPRESENTATIONS = Object.values(BY_LETTER);

/** Those that a field can widen to. */
export const WIDER = ["Double", "Tagged"];

export interface Widening {
  readonly field: string;
  readonly from: string;
  readonly to: string;
}

export function widenings(trace: string): Widening[] {
  const lines = trace.matchAll(/^\[generalizing\](.*):([sdh])\{.*\}->([dt])\{/gm);
  return [...lines]
    .map(([, field, from, to]) => ({ field, from: BY_LETTER[from], to: BY_LETTER[to] }))
    .filter(({ from, to }) => from !== to);
}
