// A store handler that widens its array leaves what it cannot do to the runtime, and the site stays as it is.
function put(a, i, value) { a[i] = value; }
%EnsureFeedbackVectorForFunction(put);
put(Array.of("s"), 0, "t");
put(Array.of(1), 0, 2);
put(Array.of(1), 2000, 2);
put(Array.of(1), -1, 2);
%DebugPrint(put);
