// fromEntries, create with descriptors and defineProperties define their keys in order.
%DebugPrint(Object.fromEntries([["a", 1], ["b", 0.5], ["a", 2], [3, 1]]));
%DebugPrint(Object.fromEntries(new Map([["c", 1]])));
%DebugPrint(Object.create({}, { d: { value: 1 }, e: { get() {} } }));
%DebugPrint(Object.defineProperties({}, { f: { value: 1, writable: true, enumerable: true, configurable: true } }));
%DebugPrint(new (class extends Object {})());
