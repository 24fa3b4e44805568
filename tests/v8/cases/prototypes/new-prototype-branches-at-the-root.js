// From Node 24 the order of adding a property and changing the prototype does not matter, nor do earlier prototypes.
const p = {}, q = {};
const early = Object.setPrototypeOf({ x: 1 }, p), late = { x: 1 };
early.y = 1;
late.y = 1;
Object.setPrototypeOf(late, p);
console.log(%HaveSameMap(early, late));
const twice = Object.setPrototypeOf(Object.setPrototypeOf({ z: 1 }, p), q);
console.log(%HaveSameMap(twice, Object.setPrototypeOf({ z: 1 }, q)));
