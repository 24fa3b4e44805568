const counters = [];
for (let i = 0; i < 3; i++) counters.push(() => i++);
console.log(counters.map((count) => [count(), count()]));
const shared = [];
for (var j = 0; j < 3; j++) shared.push(() => j);
console.log(shared.map((read) => read()));
const each = [];
for (const value of "ab") for (const key in { x: 1, y: 2 }) each.push(() => value + key);
console.log(each.map((read) => read()));
for (let i = 0, first = () => i; i < 2; i++) console.log(i, first());
function outer(a) {
  const b = 2;
  {
    let c = 3;
    return (d) => {
      const e = 5;
      return () => [a++, b, c++, d, e];
    };
  }
}
const inner = outer(1)(4);
console.log(inner(), inner());
