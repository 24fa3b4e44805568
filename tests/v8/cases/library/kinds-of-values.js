// Object.values is PACKED only after something has cached the keys of a fast map with plain fields.
const kind = (a) => (%HasHoleyElements(a) ? "HOLEY " : "PACKED ") +
  (%HasSmiElements(a) ? "SMI" : %HasDoubleElements(a) ? "DOUBLE" : "OBJECT");
const makers = [
  () => ({}), (k) => ({ [k]: 1 }), (k) => ({ 0: 1, [k]: 1 }), (k) => Object.assign([], { [k]: 1 }),
  (k) => ({ [k]: 1, [Symbol.iterator]: 1 }), (k) => Object.defineProperty({ [k]: 1 }, "e", { value: 1 }),
  (k) => ({ [k]: 1, get g() { return 1; } }), (k) => Object.freeze({ [k]: 1 }), (k) => ({ __proto__: null, [k]: 1 }),
];
const forIn = (o) => { for (const key in o); };
let count = 0;
for (const list of [Object.values, Object.keys, Object.getOwnPropertyNames, Reflect.ownKeys, JSON.stringify, forIn]) {
  const kinds = makers.map((make) => {
    const object = make("k" + count++);
    list(object);
    return kind(Object.values(object));
  });
  console.log(list.name, kinds.join());
}
