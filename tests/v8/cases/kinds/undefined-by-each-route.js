// Chrome's double stores hold undefined, but unshift and splice do not use that.
const kind = (a) => (%HasHoleyElements(a) ? "HOLEY " : "PACKED ") +
  (%HasSmiElements(a) ? "SMI" : %HasDoubleElements(a) ? "DOUBLE" : "OBJECT");
const pushed = [1], unshifted = [1], spliced = [1], filled = [1, 2];
pushed.push(undefined);
unshifted.unshift(undefined);
spliced.splice(0, 1, undefined);
filled.fill(undefined, 1);
console.log(kind(pushed), kind(unshifted), kind(spliced), kind(filled));
console.log(1 in pushed, pushed[1], pushed.includes(undefined), pushed.indexOf(undefined));
console.log(kind([undefined]), kind(Array.of(undefined)), kind([1].map(() => undefined)), kind(Array.from({ length: 2 })));
console.log(kind(pushed.slice()), kind([...pushed]), kind(pushed.filter(() => true)), kind(pushed.toReversed()));
