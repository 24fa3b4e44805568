// To a typed array a negative index is merely out of bounds. An index into a number is never cached.
function at(a, i) { return a[i]; }
function put(a, i) { a[i] = 1; }
%EnsureFeedbackVectorForFunction(at);
%EnsureFeedbackVectorForFunction(put);
const bytes = new Uint8Array(2);
at(bytes, -1);
put(bytes, -1);
%DebugPrint(at);
%DebugPrint(put);
at(5, 0);
%DebugPrint(at);
