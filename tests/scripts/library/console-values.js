// Each kind of value, as Node shows it.
class Point { x = 1; }
class Child extends Point { static made = 0; }
class Tagged { get [Symbol.toStringTag]() { return "tag"; } }
console.log(-0, [-0], "top", ["it's", `'"`, "'\"`", "\n\u0001\ud800é"], Symbol("s"), undefined, null);
console.log({ a: 1, "b-c": 2, 3: 3, [Symbol("s")]: 4, ["__proto__"]: 5 }, { get a() { return 1; }, set b(_) {} });
console.log(new Point(), Point, Child, class {}, () => {}, Math.max, new Tagged(), Math, Object.create(null));
console.log(Object(1), Object("ab"), Object.assign(Object(true), { a: 1 }), Object.create(Object.create(null)));
console.log([1, , , 4, ,], new Array(5), Object.assign([1], { 5000: 2, k: 3 }), new (class List extends Array {})(2));
console.log(new Map([[{ a: 1 }, new Set([0.5])]]), new Set(), new WeakMap(), new Map([[1, 2]]).entries(), new Set([1]).keys(), [].keys());
console.log(new Uint8Array(2), new ArrayBuffer(2), new DataView(new ArrayBuffer(1)));
(function () { console.log(arguments); })(1, 2);
console.log([{ [Symbol.for("nodejs.util.inspect.custom")]: () => "as it likes" }]);
console.log(async () => {}, function* g() {}, { async m() {}, async *n() {}, asynchronous() {} });
