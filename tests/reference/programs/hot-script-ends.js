// A finished run shows no variable of a block, also when the script was hot and returned by the fast path.
let total = 0;
for (let round = 0; round < 20000; round++) {
  const half = round >> 1;
  total += Math.max(half, String(round).length);
}
