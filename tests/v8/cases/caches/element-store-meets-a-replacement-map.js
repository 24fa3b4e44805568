// An element store takes a deprecated entry for its replacement, so meeting that one adds nothing new.
function put(o) { o[0] = 1; }
%EnsureFeedbackVectorForFunction(put);
const row = { x: 1, 0: 1 };
put(row);
row.x = 1.5;
put(row);
%DebugPrint(put);
