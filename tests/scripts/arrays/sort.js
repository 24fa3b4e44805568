// A short sort asks its comparator what V8's asks, in the same order. Any sort is stable.
for (const values of [
  [5, 3, 8, 1, 9, 2],
  [4, 3, 2, 2, 1],
  [1, 2, 3],
]) {
  const questions = [];
  values.sort((a, b) => questions.push(`${a}?${b}`) && a - b);
  console.log(values, questions.join(" "));
}

console.log([10, 9, 1, -1, 0.5, "a", undefined, null, true, [2]].sort());
console.log([3, 1, 2].sort((a, b) => a > b));

const rows = Array.from({ length: 150 }, (_, id) => ({ id, rank: (id * 37) % 5 }));
console.log(
  rows
    .sort((a, b) => a.rank - b.rank)
    .map((row) => row.id)
    .join(),
);

const untouched = [2, 3, 1];
try {
  untouched.sort(() => untouched.missing());
} catch (error) {
  console.log(error.name, untouched);
}
