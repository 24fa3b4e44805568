// ++ and -- on a whole HeapNumber give a HeapNumber in every version.
function next(x) { x++; return x; }
function previous(x) { return --x; }
let half = 0.5;
console.log(%IsSmi(next(half + half)), %IsSmi(previous(half * 4)));
