// No handler calls an element's getter, so the second such load misses on a listed map.
function read(a, i) { return a[i]; }
%EnsureFeedbackVectorForFunction(read);
const a = Object.defineProperty(["s"], 0, { get() {} });
read(a, 0);
%DebugPrint(read);
read(a, 0);
%DebugPrint(read);
