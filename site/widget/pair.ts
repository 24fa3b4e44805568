// The two objects of "Why do these differ?", as the `pair` attribute names them: `a and b`.

import type { Query, Snapshot } from "../../wasm/index.ts";

type Pair = Query["compare"];

export function readPair(text: string, { objects }: Snapshot): Pair {
  const [, firstId, secondId] = /^#(\d+) and #(\d+)$/.exec(text) ?? [];
  if (firstId) return [Number(firstId), Number(secondId)];
  for (const first of objects) {
    const second = objects.find((other) => other !== first && `${first.name} and ${other.name}` === text);
    if (second) return [first.id, second.id];
  }
  return undefined;
}

/** `plain` is the snapshot with nothing opened. Objects that it does not show, or cannot tell apart, go by their ids. */
export function writePair(pair: NonNullable<Pair>, plain: Snapshot): string {
  const names = pair.map((id) => plain.objects.find((object) => object.id === id)?.name).join(" and ");
  return String(readPair(names, plain)) === String(pair) ? names : `#${pair[0]} and #${pair[1]}`;
}
