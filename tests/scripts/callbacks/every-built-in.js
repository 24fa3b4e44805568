// Each function of the library gets, in each place, an argument that can be called, converted, iterated and indexed,
// and that changes the receiver when it first is. A line gives the hooks that ran, and a digest of the outcomes.
const CHANGES = [
  (x) => (x.clear ? x.clear() : Reflect.set(x, "length", 0) && delete x.b),
  (x) => (x.add?.("n"), x.get && x.set("n", 1), Object.assign(x, { 3: 0.5, 40: "far", c: 1 })),
  (x) => Reflect.defineProperty(x, 1, { get: () => 7 }) + Reflect.deleteProperty(x, "a"),
  (x) => (ArrayBuffer.isView(x) ? x.fill?.(9) : Object.freeze(x)),
];
let hooks;
let pending;

function hook(letter, result) {
  hooks += letter;
  const change = pending;
  pending = undefined;
  change?.();
  return result;
}

const step = (left) => hook("n", { done: left < 0, value: [left, left] });
const iterate = (left = 2) => hook("i", { next: () => step(--left), return: () => hook("r", {}) });
const meddler = Object.defineProperties((x) => hook("c", typeof x === "number" ? 2 - x : 1), {
  valueOf: { value: () => hook("v", 1) },
  toString: { value: () => hook("s", "b") },
  toLocaleString: { value: () => hook("l", "b") },
  toJSON: { value: () => hook("j", 1) },
  [Symbol.iterator]: { value: () => iterate() },
  keys: { value: () => iterate() },
  has: { value: () => hook("h", true) },
  size: { get: () => hook("z", 3) },
  length: { get: () => hook("L", 2) },
  value: { get: () => hook("g", 5) },
  0: { get: () => hook("0", { value: 3 }), enumerable: true },
});

const brief = (x) =>
  Object(x) === x ? JSON.stringify(x instanceof Map || x instanceof Set ? [...x] : Object.entries(x)) : String(x);

// `call` is given the thing to work on, and a list of arguments.
function probe(name, count, makers, call) {
  let seen = "";
  let digest = 0;
  for (const [turn, make] of makers.entries()) {
    for (let place = 0; place < count; place++) {
      for (let i = 0; i < CHANGES.length; i++) {
        const subject = make();
        hooks = "";
        pending = () => Object(subject) === subject && CHANGES[(i + turn) % CHANGES.length](subject);
        let outcome;
        try {
          outcome = call(subject, [1, 2, 3].with(place, meddler).slice(0, count));
        } catch (error) {
          outcome = error.name;
        }
        const isChanged = !pending && Object(subject) === subject;
        pending = undefined;
        seen += hooks;
        const text = [hooks, brief(outcome), brief(subject)].join();
        for (let k = 0; k < text.length; k++) digest = (digest * 31 + text.charCodeAt(k)) | 0;
        if (!isChanged) break;
      }
    }
  }
  console.log(name, [...new Set(seen)].sort().join(""), digest);
}

const REFUSED = "fromAsync match matchAll search resize transfer transferToFixedLength rawJSON isRawJSON".split(" ");
const UNLIKE_NODE = "constructor random toLocaleString toLocaleUpperCase toLocaleLowerCase".split(" ");
const HTML = "anchor big blink bold fixed fontcolor fontsize italics link small strike sub sup".split(" ");
const functionsOf = (holder) =>
  Object.getOwnPropertyNames(holder)
    .sort()
    .filter((name) => ![...REFUSED, ...UNLIKE_NODE, ...HTML].includes(name) && !name.includes("Big"))
    .filter((name) => typeof Object.getOwnPropertyDescriptor(holder, name).value === "function");
const countOf = (f) => (f.name === "localeCompare" ? 1 : Math.min(f.length + 1, 3));

const smis = () => [3, 1, 2, 4];
const record = () => ({ a: 1, b: 2.5, 0: meddler, 1: 1, length: 3 });
const typed = () => new Int16Array([3, 1, 2, 4]);
const TypedArray = Object.getPrototypeOf(Int8Array);
const METHODS = {
  Array: [Array, smis, () => [meddler, 0.5, meddler], record],
  TypedArray: [TypedArray, typed],
  ArrayBuffer: [ArrayBuffer, () => new ArrayBuffer(4)],
  DataView: [DataView, () => new DataView(new ArrayBuffer(12))],
  Map: [Map, () => new Map(smis().entries())],
  Set: [Set, () => new Set([1, 2]), () => new Set(smis())],
  WeakMap: [WeakMap, () => new WeakMap()],
  WeakSet: [WeakSet, () => new WeakSet()],
  String: [String, () => "abcb", () => meddler],
  Number: [Number, () => 12.5],
  Object: [Object, record],
  Error: [Error, () => ({ name: meddler, message: meddler })],
};
for (const [owner, [{ prototype }, ...makers]] of Object.entries(METHODS)) {
  for (const name of functionsOf(prototype)) {
    const method = prototype[name];
    if (prototype === TypedArray.prototype && name.toLowerCase().includes("sort")) continue;
    probe(`${owner}.prototype.${name}`, countOf(method), makers, (subject, list) => method.apply(subject, list));
  }
}

// A static function is probed twice: with the subject as its first argument, and without it.
for (const [owner, holder] of Object.entries({ Object, Reflect, JSON, Array, TypedArray, Map, String, Number, Symbol, Math })) {
  const self = holder === TypedArray ? Int16Array : holder;
  for (const name of functionsOf(holder)) {
    const f = holder[name];
    probe(`${owner}.${name}(…)`, countOf(f), [smis], (_, list) => Number.isFinite((list = f.apply(self, list))) ? list.toFixed(9) : list);
    if (f.length < 2 && name !== "from") continue;
    probe(`${owner}.${name}(subject, …)`, 2, [smis, record], (subject, list) => f.call(self, subject, ...list));
  }
}

const CONSTRUCTORS = [Array, Int16Array, ArrayBuffer, Map, Set, WeakMap, WeakSet, String, Number, Error, AggregateError];
for (const Class of CONSTRUCTORS) probe(`new ${Class.name}`, 2, [smis], (_, list) => new Class(...list));
for (const Class of [Int8Array, DataView]) {
  probe(`new ${Class.name}(buffer, …)`, 2, [() => new ArrayBuffer(4)], (buffer, list) => new Class(buffer, ...list));
}
for (const f of [parseInt, parseFloat, isNaN, isFinite, encodeURI, encodeURIComponent, decodeURI, decodeURIComponent, Symbol]) {
  probe(f.name, countOf(f), [smis], (_, list) => f(...list));
}
// V8 asks a typed array's comparator about other pairs, so this one is consistent, and has one hook.
for (const name of ["sort", "toSorted"]) {
  const comparator = (a, b) => (pending ? hook("c", b - a) : b - a);
  probe(`TypedArray.prototype.${name}`, 1, [typed], (subject) => subject[name](comparator));
}
probe("JSON.parse(text, …)", 1, [() => '{"a":[1,2],"b":3}'], (text, list) => JSON.parse(text, ...list));
probe("Function.prototype.apply", 2, [smis], (subject, list) => [].push.apply(subject, list[1]));
probe("Function.prototype.bind", 1, [smis], (subject) => meddler.bind(subject).length);
probe("Array.prototype.toLocaleString", 1, [() => [meddler, meddler, 1]], (subject) => subject.toLocaleString());
