// A reviver's answers are stored again, and what it drops is deleted.
%DebugPrint(JSON.parse('{"a":1,"b":2}', (key, value) => value));
%DebugPrint(JSON.parse('{"c":1,"d":2}', (key, value) => (key === "c" ? undefined : value)));
%DebugPrint(JSON.parse("[1,2]", (key, value) => (key === "0" ? 0.5 : value)));
