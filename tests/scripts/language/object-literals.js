const name = "short";
console.log({ name, "quoted key": 1, 2: "index", 1.5: "fraction", 0x10: "hex", if: "keyword", [name + 1]: "computed" });
console.log({ a: console.log("still evaluated"), b: 1, a: 2 }, { get a() { return 1; }, a: 2 }, { a: 1, get a() { return 2; } });
console.log({ get a() { return 1; }, b: 2, set a(value) {} }, { get a() { return 1; }, a: 1, set a(value) {} });
console.log({ __proto__: null }, { ["__proto__"]: 1 }, { __proto__: { inherited: 1 } }.inherited, { get: 1, set() {}, async: 2 });
const make = () => ({ nested: { list: [1, 2] } });
make().nested.list.push(3);
console.log(make());
// V8 skips a store whose key comes again, which after a leading spread even moves the key.
const half = 0.5;
console.log({ a: half, ...{ b: 1 }, a: 2 }, { ...{}, c: 1, d: 2, c: 3 }, { get a() {}, ...{}, set a(value) {} });
