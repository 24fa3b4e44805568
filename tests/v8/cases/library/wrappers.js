// A wrapper has no in-object slot, and a string's has its own elements kind.
%DebugPrint(new String("ab"));
%DebugPrint(Object.assign(new Number(1), { a: 1 }));
console.log(%HaveSameMap(Object(1), new Number(2)), %HaveSameMap(Object(1), Object(true)));
