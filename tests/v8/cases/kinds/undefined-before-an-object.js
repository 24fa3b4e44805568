// `undefined` ahead of an object leaves `map` and `Array(...)` PACKED, even where doubles can hold it.
%DebugPrint([1, undefined, "s"].map((item) => item));
%DebugPrint(Array(undefined, "s"));
