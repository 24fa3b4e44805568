// Says what a switch of profile changed, by comparing the last snapshots of two runs.

import type { Outcome, Snapshot } from "../../wasm/index.ts";
import { listOf } from "./words.ts";

export interface Ending {
  readonly outcome: Outcome;
  readonly snapshot: Snapshot;
}

const ASPECTS: Record<string, (ending: Ending) => unknown> = {
  "the output": ({ outcome }) => [outcome.console.map(({ text }) => text), outcome.error?.message],
  "the maps": ({ snapshot }) => snapshot.maps.map((map) => [map.label, map.deprecated, map.dictionary, map.objects]),
  "the elements kinds": ({ snapshot }) => snapshot.objects.map(({ elements }) => elements?.kind),
  "the Smis and boxes": ({ snapshot }) =>
    [...snapshot.stack.flatMap(({ variables }) => variables), ...snapshot.objects.flatMap(({ slots }) => slots)].map(
      ({ value }) => value?.kind === "smi",
    ),
  "the sizes": ({ snapshot }) => snapshot.objects.map(({ size, elements }) => [size, elements?.capacity]),
  "the caches": ({ snapshot }) => snapshot.functions.map(({ tier, sites }) => [tier, sites.map(({ state }) => state)]),
  "the costs": ({ snapshot }) => snapshot.costs.total,
};

export function describeChange(before: Ending, after: Ending, beforeLabel: string): string {
  const changed = Object.entries(ASPECTS)
    .filter(([, read]) => JSON.stringify(read(before)) !== JSON.stringify(read(after)))
    .map(([name]) => name);
  return changed.length > 0
    ? `The outcome changed from ${beforeLabel}: ${listOf(changed)}.`
    : `The outcome is the same as in ${beforeLabel}.`;
}
