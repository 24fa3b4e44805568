// A repeated key takes a slot and widens the field, except in Chrome, which merges repeats first.
const repeated = { a: 0.5, a: 2 };
console.log(%IsSmi(repeated.a), %HasOwnConstDataProperty(repeated, "a"), %HaveSameMap(repeated, { a: 1 }));
