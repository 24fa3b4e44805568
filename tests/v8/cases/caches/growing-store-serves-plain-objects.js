// Once a site may grow arrays, it grows a listed object's elements with no miss.
function put(a, i) { a[i] = 1; }
%EnsureFeedbackVectorForFunction(put);
put({}, 1);
put([], 0);
put({}, 0);
%DebugPrint(put);
