// The seeds on which we know that we differ from a profile's V8, and how. A change to the generator renumbers them.
export const KNOWN_DIFFERENCES = {
  node22: {},
  node24: {},
  node26: {},
  chrome: {},
};

/** What is wrong with a run of these seeds: a difference that is not known, or a known one that is gone. */
export function surprises(known, seeds, differing) {
  return seeds.flatMap((seed) => {
    if (differing.includes(seed) === seed in known) return [];
    return seed in known
      ? `Seed ${seed} no longer differs. Take it out of tests/differential/known.mjs.`
      : `Seed ${seed} differs, and is not in tests/differential/known.mjs.`;
  });
}
