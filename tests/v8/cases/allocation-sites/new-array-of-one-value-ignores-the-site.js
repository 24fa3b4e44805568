// new Array(value) starts PACKED whatever its site holds, and still teaches the site.
const kind = (a) => (%HasHoleyElements(a) ? "HOLEY " : "PACKED ") +
  (%HasSmiElements(a) ? "SMI" : %HasDoubleElements(a) ? "DOUBLE" : "OBJECT");
function make(x) { return new Array(x); }
%EnsureFeedbackVectorForFunction(make);
make(1);
console.log(kind(make(2)), kind(make("s")), kind(make(2)));
