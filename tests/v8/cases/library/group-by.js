// Object.groupBy gives a dictionary of exact arrays.
const groups = Object.groupBy([1, 2, 3], (n) => (n % 2 ? "odd" : "even"));
%DebugPrint(groups);
%DebugPrint(groups.odd);
