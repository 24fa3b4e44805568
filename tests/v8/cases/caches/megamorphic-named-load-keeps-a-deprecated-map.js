// A megamorphic named load still finds a deprecated map in the stub cache, while a keyed one migrates the object.
function load(o) { return o.x; }
function keyed(o, key) { return o[key]; }
const make = () => ({ y: 1, x: 1 });
const loaded = make(), indexed = make(), widened = make();
%EnsureFeedbackVectorForFunction(load);
%EnsureFeedbackVectorForFunction(keyed);
for (const o of [{ a: 1, x: 1 }, { b: 1, x: 1 }, { c: 1, x: 1 }, { d: 1, x: 1 }, { e: 1, x: 1 }, make()]) {
  load(o);
  keyed(o, "x");
}
widened.y = 1.5;
load(loaded);
keyed(indexed, "x");
console.log(%HaveSameMap(loaded, widened), %HaveSameMap(indexed, widened));
