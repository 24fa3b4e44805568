// Iteration sees additions and skips removals, even when the table is rebuilt under it.
const set = new Set(Array(40).keys());
const seen = [];
set.forEach((x) => {
  seen.push(x);
  for (let i = 1; x === 2 && i < 38; i++) set.delete(i);
  if (x >= 39 && x < 60) set.add(x + 3);
});
console.log(seen.join());

const map = new Map(Object.entries({ a: 1, b: 2 }));
const keys = map.keys();
console.log(keys.next());
map.clear();
map.set("c", 3);
console.log(keys.next(), keys.next());
map.set("d", 4);
console.log(keys.next());
