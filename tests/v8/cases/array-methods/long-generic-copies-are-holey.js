// On its generic path, with makes a HOLEY copy from 16,376 elements on.
const kind = (a) => (%HasHoleyElements(a) ? "HOLEY " : "PACKED ") +
  (%HasSmiElements(a) ? "SMI" : %HasDoubleElements(a) ? "DOUBLE" : "OBJECT");
const copy = (length) => Array.prototype.with.call({ length }, 0, 1);
console.log(kind(copy(16375)), kind(copy(16376)), kind(copy(16380)));
