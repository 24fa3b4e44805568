// Filling a literal after its __proto__ marks the prototype, and so does a store that an inherited property refuses.
let one = 1;
const before = { a: 1 }, after = { a: 1 }, frozen = Object.freeze({ c: 1 });
({ b: one, __proto__: before });
({ __proto__: after, b: one });
Object.create(frozen).c = 2;
console.log(%HasFastProperties(before), %HasFastProperties(after), %HasFastProperties(frozen));
