// A monomorphic load of PACKED_DOUBLE elements is replaced by one of dictionary elements.
function at(a, i) { return a[i]; }
%EnsureFeedbackVectorForFunction(at);
const list = [0.5, 1.5];
at(list, 0);
list[5000] = 1;
at(list, 0);
%DebugPrint(at);
