// Objects used as hash tables: computed keys, in, delete and for-in.
function main() {
  const keys = Array.from({ length: 2000 }, (_, i) => `key${(i * 613) % 1500}`);
  let total = 0;
  for (let turn = 0; turn < 600; turn++) {
    const counts = {};
    for (const key of keys) counts[key] = (counts[key] || 0) + 1;
    for (let i = turn % 3; i < keys.length; i += 3) if (keys[i] in counts) delete counts[keys[i]];
    for (const key in counts) total += counts[key];
    total += Object.keys(counts).length;
  }
  console.log(total);
}
main();
