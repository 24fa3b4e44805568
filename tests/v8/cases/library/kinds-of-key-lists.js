// The kind of a list of keys depends on the function, and on whether V8 could answer from the map's cached keys.
const kind = (a) => (%HasHoleyElements(a) ? "HOLEY " : "PACKED ") +
  (%HasSmiElements(a) ? "SMI" : %HasDoubleElements(a) ? "DOUBLE" : "OBJECT");
const makers = [
  () => ({}), () => ({ a: 1 }), () => ({ 0: 1, b: 1 }), () => [1], () => Object.create(null), () => "ab",
  () => ({ c: 1, [Symbol()]: 1 }), () => Object.defineProperty({ d: 1 }, "e", { value: 1 }),
  () => ({ __proto__: null, f: 1 }), () => Object.create({}),
];
for (const list of [Object.getOwnPropertyNames, Object.keys, Object.getOwnPropertyNames, Object.getOwnPropertySymbols]) {
  console.log(list.name, makers.map((make) => kind(list(make()))).join());
}
