// map makes a HOLEY result if the callback moves the receiver to another map before the last element.
const kind = (a) => (%HasHoleyElements(a) ? "HOLEY " : "PACKED ") +
  (%HasSmiElements(a) ? "SMI" : %HasDoubleElements(a) ? "DOUBLE" : "OBJECT");
console.log(kind([1, 2].map((x, i, a) => (a[0] = "s", x))), kind([1, 2].map((x, i, a) => (a[0] = i ? "s" : 0, x))));
