// A Date has no in-object slots unless it is a subclass's. A proxy's trap gets its arguments as a PACKED array.
%DebugPrint(new Date(0));
class Moment extends Date { constructor() { super(0); this.label = 1; } }
%DebugPrint(new Moment());
%DebugPrint(Proxy.revocable({}, {}));
new Proxy(function () {}, { apply(target, receiver, list) { %DebugPrint(list); } })(1, 2);
console.log(%HaveSameMap(new Proxy({}, {}), new Proxy([], {})), %HaveSameMap(new Proxy({}, {}), new Proxy(() => {}, {})));
console.log(%HaveSameMap(new Proxy(() => {}, {}), new Proxy(Moment, {})));
function touch(o, k) { o.a = 2; o[k] = 3; o[0] = 4; return o.a + o[k] + o[0]; }
%PrepareFunctionForOptimization(touch);
for (let i = 0; i < 3; i++) touch(new Proxy({}, {}), "b");
%DebugPrint(touch);
