// On a subclass pop and push keep the density, while shift deletes the last element and makes a hole.
const kind = (a) => (%HasHoleyElements(a) ? "HOLEY " : "PACKED ") +
  (%HasSmiElements(a) ? "SMI" : %HasDoubleElements(a) ? "DOUBLE" : "OBJECT");
class List extends Array {}
const list = new List(1, 2, 3);
list.pop();
list.push(0.5);
console.log(kind(list));
list.shift();
console.log(kind(list));
