// A polymorphic store tries the listed kinds in order, so a holey one rules out a later packed one.
function put(a, value) { a[0] = value; }
%EnsureFeedbackVectorForFunction(put);
put(["a"].slice(), 1);
put(new Array(2), 1);
put([1].slice(), 1);
const list = [1].slice();
put(list, 1);
console.log(%HasSmiElements(list), %HasHoleyElements(list));
