// An error has three slots, the first of them hidden, and a subclass tracks its slack.
%DebugPrint(new Error("m", { cause: 1 }));
%DebugPrint(new AggregateError([1]));
%DebugPrint(new AggregateError(new Set([1, 2])).errors);
%DebugPrint(new AggregateError([1, 2]).errors);
class Failure extends TypeError { constructor() { super("m"); this.code = 1; } }
%DebugPrint(new Failure());
const traced = { a: 1 };
Error.captureStackTrace(traced);
%DebugPrint(traced);
const again = new Error("m");
Error.captureStackTrace(again);
%DebugPrint(again);
