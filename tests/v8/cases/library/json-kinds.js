// Numbers that JSON.parse reads are Smis if they fit, and stay so beside other values.
const kind = (a) => (%HasHoleyElements(a) ? "HOLEY " : "PACKED ") +
  (%HasSmiElements(a) ? "SMI" : %HasDoubleElements(a) ? "DOUBLE" : "OBJECT");
for (const text of ["[1073741824]", "[1e9]", "[-0.0]", "[1.5,1]", "[[1],2]"]) console.log(text, kind(JSON.parse(text)));
console.log(%IsSmi(JSON.parse('[1.5,1,"s"]')[1]), %IsSmi(JSON.parse("1.0")), %IsSmi(JSON.parse("-1073741825")));
