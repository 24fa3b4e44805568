// From Node 26 a hit in a polymorphic element load widens the array. The miss that lists its map does not.
const kind = (a) => (%HasHoleyElements(a) ? "HOLEY " : "PACKED ") +
  (%HasSmiElements(a) ? "SMI" : %HasDoubleElements(a) ? "DOUBLE" : "OBJECT");
function first(a) { return a[0]; }
%EnsureFeedbackVectorForFunction(first);
first([0.5]);
const missed = [1], hit = [2];
first(missed);
first(hit);
console.log(kind(missed), kind(hit));
