// A named load hits on a deprecated map that it lists. A store or a keyed load misses, and migrates the object.
function load(o) { return o.x; }
function store(o) { o.x = 2; }
function keyed(o, key) { return o[key]; }
const make = () => ({ y: 1, x: 1 });
const loaded = make(), stored = make(), indexed = make(), widened = make();
%EnsureFeedbackVectorForFunction(load);
%EnsureFeedbackVectorForFunction(store);
%EnsureFeedbackVectorForFunction(keyed);
load(make());
store(make());
keyed(make(), "x");
widened.y = 1.5;
load(loaded);
store(stored);
keyed(indexed, "x");
console.log(%HaveSameMap(loaded, widened), %HaveSameMap(stored, widened), %HaveSameMap(indexed, widened));
