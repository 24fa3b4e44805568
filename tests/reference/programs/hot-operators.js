// Operators in code that became hot by itself, meeting operands that their feedback has not.
const same = [{}, {}];
const firsts = [["a", "b"], same, [same[0], null], [1, 2], [0.5, 2], [true, 1]];
const laters = [...firsts, ["a", "a"], [5, same[0]], [same[0], 5], [null, undefined], ["1", 1], [2 ** 30, 2 ** 30]];
const make = [
  () => (a, b) => a + b,
  () => (a, b) => a === b,
  () => (a, b) => a == b,
  () => (a, b) => a < b,
  () => (a, b) => a === b,
  () => (a, b) => a === b,
  () => (a, b) => a % b,
  () => (a, b) => a ** 2 + (b | 0),
];
const trained = [0, 0, 1, 0, 1, 2, 4, 5];
for (const [at, maker] of make.entries()) {
  const operate = maker();
  const results = [];
  for (const [a, b] of laters) {
    for (let turn = 0; turn < 3300; turn++) operate(...firsts[trained[at]]);
    results.push(operate(a, b));
  }
  console.log(results);
}
