// Integer loops over Smi arrays: a sieve, then an edit distance.
function countPrimes(limit) {
  const crossed = new Array(limit).fill(0);
  let primes = 0;
  for (let n = 2; n < limit; n++) {
    if (crossed[n] === 1) continue;
    primes++;
    for (let multiple = n + n; multiple < limit; multiple += n) crossed[multiple] = 1;
  }
  return primes;
}

function editDistance(a, b) {
  let row = [];
  for (let j = 0; j <= b.length; j++) row.push(j);
  for (let i = 1; i <= a.length; i++) {
    const next = [i];
    for (let j = 1; j <= b.length; j++) {
      const replace = row[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      next[j] = Math.min(replace, row[j] + 1, next[j - 1] + 1);
    }
    row = next;
  }
  return row[b.length];
}

const digits = (factor) => Array.from({ length: 1500 }, (_, i) => ((i * i * factor) >> 3) % 10);
console.log(countPrimes(2000000), editDistance(digits(7), digits(13)));
