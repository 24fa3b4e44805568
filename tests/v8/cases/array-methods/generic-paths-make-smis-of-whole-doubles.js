// A quick path boxes a whole number from a DOUBLE store, and a generic one makes it a Smi.
const kind = (a) => (%HasHoleyElements(a) ? "HOLEY " : "PACKED ") +
  (%HasSmiElements(a) ? "SMI" : %HasDoubleElements(a) ? "DOUBLE" : "OBJECT");
class List extends Array {}
const whole = (a) => a.fill(2, 0, 1);
const packed = whole([0.5, 1]);
console.log(kind(packed.map((x) => x)), kind([packed.at(0)]), kind(packed.concat("s").map((x) => (x === "s" ? 1 : x))));
console.log(kind(whole(List.of(0.5, 1)).slice()), kind(whole([0.5, , 1]).toSpliced(1, 1)));
