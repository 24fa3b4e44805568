// A weak collection takes objects and unregistered symbols, and keeps a value for as long as its key lives.
const next = new WeakMap();
const first = {};
for (let key = first, i = 0; i < 20; i++) key = next.set(key, { i }).get(key);
let last = first;
while (next.has(last)) last = next.get(last);
console.log(last, next.delete(first), next.get(first), next.has(1));

const tag = Symbol("tag");
console.log(new WeakSet([tag, first]).has(tag));
