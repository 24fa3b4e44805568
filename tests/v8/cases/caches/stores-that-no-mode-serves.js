// Growing beside a typed array, growing a frozen array, and an index in quotes each make a store megamorphic.
function mixed(a, i) { a[i] = 1; }
function frozen(a, i) { a[i] = 1; }
function quoted(a, i) { a[i] = 1; }
%EnsureFeedbackVectorForFunction(mixed);
%EnsureFeedbackVectorForFunction(frozen);
%EnsureFeedbackVectorForFunction(quoted);
mixed(new Uint8Array(1), 0);
mixed([], 0);
frozen(Object.freeze([1]), 1);
quoted([1.5], 0);
quoted([1.5], "0");
%DebugPrint(mixed);
%DebugPrint(frozen);
%DebugPrint(quoted);
