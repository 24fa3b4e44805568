// push onto a read-only length throws. Node 22 has widened the kind by then.
const a = Object.defineProperty([1], "length", { writable: false });
try {
  a.push(0.5);
} catch (error) {
  console.log(error.name, %HasDoubleElements(a));
}
