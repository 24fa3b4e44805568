// A map that is listed for a name becomes an element entry only by gaining a permission.
function beyond(a, key) { return a[key]; }
function inside(a, key) { return a[key]; }
%EnsureFeedbackVectorForFunction(beyond);
%EnsureFeedbackVectorForFunction(inside);
beyond([1], "length");
beyond([1], 5);
inside([1], "length");
inside([1], 0);
%DebugPrint(beyond);
%DebugPrint(inside);
