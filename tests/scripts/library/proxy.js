const attempt = (action) => { try { console.log(action()); } catch (error) { console.log(`${error.name}: ${error.message}`); } };

// Which traps each operation meets, in order.
const calls = [];
const spy = (target) => new Proxy(target, new Proxy({}, {
  get: (_, trap) => (...args) => (calls.push(typeof args[1] === "string" || typeof args[1] === "symbol" ? `${trap}:${String(args[1])}` : trap), Reflect[trap](...args)),
}));
for (const action of [
  (p) => p.a, (p) => (p.b = 2), (p) => "a" in p, (p) => delete p.a, Object.keys, Object.entries, Object.freeze, Object.isFrozen,
  JSON.stringify, (p) => ({ ...p }), (p) => Object.assign({}, p), (p) => { for (const key in p) calls.push(key); },
  (p) => p instanceof Array, (p) => Object.create(p).z, (p) => (Object.create(p).z = 1), (p) => `${p}`, (p) => [].concat(p),
  (p) => Object.getOwnPropertyDescriptors(p), (p) => [p].flat(), (p) => Object.prototype.toString.call(p),
]) {
  for (const target of [{ a: 1 }, [7]]) {
    action(spy(target));
    console.log(calls.splice(0).join(" "));
  }
}
for (const action of [(p) => p.push(1), (p) => p.map((x) => x), (p) => [...p], (p) => p.splice(0, 1), (p) => p.sort(), (p) => p.includes(2), (p) => p.slice(1)]) {
  action(spy([3, 2]));
  console.log(calls.splice(0).join(" "));
}

// A warm site keeps asking.
const counter = new Proxy({}, { get: (target, key) => (target[key] = (target[key] ?? 0) + 1), set: () => true, has: (_, key) => key === "1" });
const heir = Object.create(counter);
let sum = 0;
for (let i = 0; i < 3000; i++) {
  counter.x = counter[0] = heir.y = heir[1] = i;
  sum += counter.x + counter[0] + heir.y + heir[1] + (1 in heir) + ("y" in counter);
}
console.log(sum, Object.keys(heir));

// A site that has given up on its maps asks too.
const stored = [];
const sink = new Proxy({}, { set: (_, key) => stored.push(key), get: (_, key) => key });
const store = (o, k) => ((o[k] = 1), (o.named = 1), o[k] + o.named);
for (let i = 0; i < 300; i++) sum = store(i % 3 ? { [`k${i % 11}`]: 1 } : i % 2 ? Object.create(sink) : sink, i % 5 ? i % 4 : "name");
console.log(stored.length, store(sink, 7), Object.keys(sink));

// Calls.
class Point { constructor(x) { this.x = x; } }
const Traced = new Proxy(Point, { construct: (target, args, newTarget) => Reflect.construct(target, [args[0] * 2], newTarget) });
class Derived extends Traced { y = 1; }
console.log(new Traced(1), new Derived(2), typeof Traced, new Traced(1) instanceof Traced);
console.log(new Proxy(Math.max, { apply: (target, _, args) => -target(...args) }).bind(null, 5)(1, 2));
attempt(() => new (new Proxy(Point, { construct: () => 1 }))());
attempt(() => Function.prototype.toString.call(Traced));
console.log(new Proxy({ a: [new Proxy([1], {})] }, { get: () => 0 }), Array.isArray(new Proxy([], {})));

// What a trap may not say.
const frozen = Object.freeze({ a: 1, get b() { return 1; }, set c(_) {} });
const closed = () => Object.preventExtensions({ a: 1 });
attempt(() => new Proxy(frozen, { get: () => 2 }).a);
attempt(() => new Proxy(frozen, { get: () => 2 }).c);
attempt(() => (new Proxy(frozen, { set: () => true }).a = 2));
attempt(() => (new Proxy(frozen, { set: () => true }).b = 2));
attempt(() => { "use strict"; new Proxy({}, { set: () => false }).a = 2; });
for (const target of [frozen, closed()]) {
  attempt(() => "a" in new Proxy(target, { has: () => false }));
  attempt(() => delete new Proxy(target, { deleteProperty: () => true }).a);
  attempt(() => Object.getOwnPropertyDescriptor(new Proxy(target, { getOwnPropertyDescriptor() {} }), "a"));
  attempt(() => Object.getOwnPropertyDescriptor(new Proxy(target, { getOwnPropertyDescriptor: () => ({ value: 2 }) }), "a"));
  attempt(() => Object.defineProperty(new Proxy(target, { defineProperty: () => true }), "z", {}));
  attempt(() => Object.defineProperty(new Proxy(target, { defineProperty: () => true }), "a", { value: 2, configurable: false }));
  attempt(() => Object.getPrototypeOf(new Proxy(target, { getPrototypeOf: () => null })));
  attempt(() => Object.setPrototypeOf(new Proxy(target, { setPrototypeOf: () => true }), null));
  attempt(() => Object.isExtensible(new Proxy(target, { isExtensible: () => true })));
}
for (const keys of [[], ["a", "a"], ["a", "z"], [1], 1]) attempt(() => Reflect.ownKeys(new Proxy(closed(), { ownKeys: () => keys })));
attempt(() => Object.preventExtensions(new Proxy({}, { preventExtensions: () => true })));
attempt(() => Object.setPrototypeOf(new Proxy({}, { setPrototypeOf: () => false }), null));
attempt(() => Object.defineProperty(new Proxy({}, { defineProperty: (_, key, descriptor) => console.log(descriptor) }), "a", { get() {}, enumerable: true }));
attempt(() => new Proxy({}, { get: 1 }).a);
attempt(() => new Proxy({}, 1));
attempt(() => Proxy({}, {}));

const { proxy, revoke } = Proxy.revocable([], {});
revoke();
for (const action of [() => proxy.a, () => Array.isArray(proxy), () => Object.keys(proxy), () => proxy]) attempt(action);

const circle = {};
Object.setPrototypeOf(circle, new Proxy(circle, {}));
attempt(() => circle.absent);

class Stamp extends function (object) { return object; } { #mark = 1; static has = (object) => #mark in object; }
const stamped = new Stamp(spy({}));
console.log(Stamp.has(stamped), Stamp.has(new Proxy(stamped, {})), calls);
