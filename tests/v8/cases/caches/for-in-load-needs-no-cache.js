// From Node 24, `o[key]` in a for-in loop reads the listed object's fields without its cache.
function own(o) { for (const key in o) o[key]; }
function other(o, twin) { for (const key in o) twin[key]; }
function changed(o) { for (let key in o) { key = "b"; o[key]; } }
function getters(o) { for (var key in o) o[key]; }
function sameMap(o, twin) { for (const key in o) for (let i = 0; i < 2; i++) twin[key]; }
for (const site of [own, other, changed, getters, sameMap]) %EnsureFeedbackVectorForFunction(site);
own({ a: 1, b: 2.5 });
own({ c: 1 });
other({ a: 1, b: 2 }, { b: 1 });
changed({ a: 1, b: 2 });
getters(Object.defineProperty({ a: 1 }, "g", { get() {}, enumerable: true }));
sameMap({ x: 1, y: 2 }, { x: 3, y: 4 });
for (const site of [own, other, changed, getters, sameMap]) %DebugPrint(site);
