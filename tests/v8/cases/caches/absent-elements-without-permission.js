// A hole in a frozen array, or `in` past the end under another prototype, misses twice. Aliased arguments never miss.
function frozen(a) { return a[1]; }
function has(a) { return 5 in a; }
function past(a) { return a[5]; }
function argumentsOf(first) { return arguments; }
class List extends Array {}
%EnsureFeedbackVectorForFunction(frozen);
%EnsureFeedbackVectorForFunction(has);
%EnsureFeedbackVectorForFunction(past);
for (let i = 0; i < 2; i++) {
  frozen(Object.freeze([1, , 3]));
  has(new List(1, 2));
  past(argumentsOf(1));
}
%DebugPrint(frozen);
%DebugPrint(has);
%DebugPrint(past);
