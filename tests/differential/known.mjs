// The seeds on which we know that we differ from a profile's V8, and how. A change to the generator renumbers them.
export const KNOWN_DIFFERENCES = {
  node22: {
    204095: "a keyed store is megamorphic, and ours polymorphic",
    204306: "a keyed load is monomorphic, and ours megamorphic",
    206032: "a named store is monomorphic, and ours polymorphic",
    208366: "a long array has dictionary elements, and ours fast ones",
    208528: "another field is the first to turn mutable",
    208542: "a keyed load is polymorphic, and ours megamorphic",
    208965: "a prototype is fast, and ours a dictionary",
  },
  node24: {},
  node26: { 200005: "V8 traces a migration where we do not" },
  chrome: { 201314: "an array is HOLEY OBJECT, and ours HOLEY DOUBLE" },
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
