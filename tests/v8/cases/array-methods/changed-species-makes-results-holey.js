// Giving any array a constructor property sends slice, map and filter down their generic paths, but not concat.
const kind = (a) => (%HasHoleyElements(a) ? "HOLEY " : "PACKED ") +
  (%HasSmiElements(a) ? "SMI" : %HasDoubleElements(a) ? "DOUBLE" : "OBJECT");
[].constructor = Array;
const a = [1, 2, 3];
console.log(kind(a.slice(1)), kind(a.map((x) => x)), kind(a.filter(() => true)), kind(a.concat([4])));
