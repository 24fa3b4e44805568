// From Node 24 a whole fill that moves between doubles and other values makes an exact store.
const toDouble = [], toSmi = [], named = Array(3);
toDouble.push(1, 2);
toSmi.push("a", "b");
named.label = "kept";
%DebugPrint(toDouble.fill(0.5));
%DebugPrint(toSmi.fill(1));
%DebugPrint(named.fill(1));
