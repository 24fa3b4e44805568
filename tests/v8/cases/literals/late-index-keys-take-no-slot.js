// An index key reserves no slot, even after a computed key or a spread.
const key = "s";
%DebugPrint({ 1: 0, ["v"]: 1, 40: 1, [key]: 2 });
%DebugPrint({ a: 0, ...{}, 1: 1, "2": 2, [3]: 1 });
