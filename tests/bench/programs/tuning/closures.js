// Making closures, and reading and writing the variables that they capture.
function counter(step) {
  let count = 0;
  return () => {
    count += step;
    return count;
  };
}
const compose = (first, second) => (x) => second(first(x));
const adder = (amount) => (x) => (x + amount) & 0xffff;

function main() {
  let total = 0;
  for (let i = 0; i < 250000; i++) {
    const next = counter(i & 7);
    const both = compose(adder(i), adder(3));
    for (let turn = 0; turn < 6; turn++) total = both(total + next());
  }
  console.log(total);
}
main();
