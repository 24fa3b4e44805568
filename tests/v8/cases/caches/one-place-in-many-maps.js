// In Chrome a named load is HOMOMORPHIC, not MEGAMORPHIC, if every map keeps the property in one place.
function show(label, site, receivers, key) {
  %EnsureFeedbackVectorForFunction(site);
  for (const receiver of receivers) try { site(receiver, key); } catch {}
  console.log(label);
  %DebugPrint(site);
}
let count = 0;
const five = (make) => Array.from({ length: 5 }, () => make("k" + count++));
const first = (key) => ({ x: 1, [key]: 1 });
show("named", (o) => o.x, five(first));
show("twenty maps", (o) => o.x, [first, first, first, first].flatMap(five));
show("pattern", ({ x }) => x, five(first));
show("doubles", (o) => o.y, five((key) => ({ y: 1.5, [key]: 1 })));
show("backing store", (o) => o.x, five((key) => Object.assign({ [key]: 1, b: 1, c: 1, d: 1 }, { x: 1 })));
show("length", (o) => o.length, [["a", , 1], ["a"], [1.5, , 1], [1.5], [1, , 1], [1]]);
show("keyed", (o, key) => o[key], five(first), "x");
show("store", (o) => { o.x = 2; }, five(first));
show("in", (o) => "x" in o, five(first));
show("absent", (o) => o.z, five(first));
const parent = { w: 1 };
show("inherited", (o) => o.w, five((key) => Object.assign(Object.create(parent), { [key]: 1 })));
show("getter", (o) => o.g, five((key) => Object.defineProperty({ [key]: 1 }, "g", { get: Math.abs })));
