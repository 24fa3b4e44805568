// A HOMOMORPHIC load takes any map with the same descriptor number and offset, if both or neither is a Double.
function show(label, site, receivers, key) {
  %EnsureFeedbackVectorForFunction(site);
  for (const receiver of receivers) try { site(receiver, key); } catch {}
  console.log(label);
  %DebugPrint(site);
}
let count = 0;
const five = (make) => Array.from({ length: 5 }, () => make("k" + count++));
const after = (odd) => [...five((key) => ({ x: 1, [key]: 1 })), odd];
show("larger", (o) => o.x, after({ x: 1, a: 1, b: 2, c: 3 }));
show("a string", (o) => o.x, after({ x: "s", a: 1, b: 2, c: 3, d: 1 }));
show("frozen", (o) => o.x, after(Object.freeze({ x: 1, a: 1 })));
show("second slot", (o) => o.x, after({ a: 1, x: 1 }));
show("a double", (o) => o.x, after({ x: 1.5, a: 1, b: 2, c: 3, d: 1, e: 1 }));
show("absent", (o) => o.x, after({}));
show("null", (o) => o.x, after(null));
show("dictionary", (o) => o.x, after({ __proto__: null, x: 1 }));
show("second descriptor", (o) => o.x, after(Object.assign(Object.defineProperty({}, "g", { get() {} }), { x: 1 })));
show("longer header", (o) => o.x, after(new (class extends Map { x = 1; })()));
const arrays = five((key) => Object.assign([], { [key]: 1 }));
show("fixed length", (o) => o.length, [...arrays, Object.defineProperty([], "length", { writable: false })]);
show("a string's length", (o) => o.length, [...arrays, "abc"]);
