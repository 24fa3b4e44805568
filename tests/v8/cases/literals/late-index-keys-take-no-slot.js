// An index key reserves no slot, even after a computed key.
%DebugPrint({ a: 1, ["b"]: 2, 4: 3 });
