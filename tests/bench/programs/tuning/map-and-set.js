// Map and Set with number, string and object keys.
function main() {
  const words = Array.from({ length: 5000 }, (_, i) => `word${(i * 7919) % 3001}`);
  const tokens = words.map((word) => ({ word }));
  let total = 0;
  for (let turn = 0; turn < 100; turn++) {
    const counts = new Map();
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    const squares = new Map();
    for (let i = 0; i < 5000; i++) squares.set(i * 31, i * i);
    for (let i = 0; i < 5000; i += 2) squares.delete(i * 31);
    const seen = new Set(tokens);
    for (const token of tokens) if (seen.has(token)) total++;
    for (const [word, count] of counts) total += word.length * count;
    total += squares.size;
  }
  console.log(total);
}
main();
