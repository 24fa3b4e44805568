// A variable's value is read where it stands, even if a later operand assigns it.
function inRegisters() {
  let a = 1;
  console.log(a + (a = 10), (a = 2) + (a = 3), a++ + a++, [a, a++, a], a);
  a += a += 1;
  console.log(a);
  a = a++;
  a = [a, a];
  a = { inner: a };
  console.log(a);
  let b = 0;
  b = 1 && b;
  b = `${b}-${b}`;
  console.log(b);
  const list = [0, 0, 0];
  let i = 0;
  list[i] = ++i;
  list[i++] = i;
  console.log(list);
  let target = { name: "first" };
  const first = target;
  target.link = target = { name: "second" };
  console.log(first);
  let call = (value) => `old ${value}`;
  console.log(call((call = 1)));
  let kept = "kept";
  try {
    kept = [1, null.x];
  } catch {}
  console.log(kept);
  let pair = { pair: 1, other: 2 };
  let other;
  ({ pair, other } = pair);
  console.log(pair, other);
}
inRegisters();
const note = (value) => (console.log(value), value);
note({})[note("key")] = note("value");
