// Plain calls and backtracking on small integers.
function fibonacci(n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

function queens(all, columns, left, right) {
  if (columns === all) return 1;
  let ways = 0;
  for (let free = all & ~(columns | left | right); free !== 0; free &= free - 1) {
    const square = free & -free;
    ways += queens(all, columns | square, (left | square) << 1, (right | square) >> 1);
  }
  return ways;
}

console.log(fibonacci(33), queens(4095, 0, 0, 0));
