// A plain element on Object.prototype does not make a store miss.
function write(a, i) { a[i] = 1; }
%EnsureFeedbackVectorForFunction(write);
const a = new Array(3);
write(a, 3);
Object.prototype[2] = 9;
write(a, 3);
write(a, 2);
%DebugPrint(write);
