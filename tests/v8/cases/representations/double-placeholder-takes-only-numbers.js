// Filling a Double field's placeholder with something other than a number makes the field mutable.
const first = { a: 0.5 };
const second = { a: undefined };
console.log(%HasOwnConstDataProperty(first, "a"), %HaveSameMap(first, second));
