// Conversions, comparisons and inlined built-ins in code that became hot by itself, meeting what their guards refuse.
const symbol = Symbol();
const odds = [1.5, 1, "1", true, null, symbol, [], -1, 9];
const hot = [
  [(v) => +v, 1],
  [(v) => +v, 0.5],
  [(v) => v === symbol, symbol],
  [(v) => v == 0, true],
  [(v) => v == symbol, symbol],
  [(v) => (v === 0 ? () => 0 : Number)(), 0],
  [(v) => v < 1, true],
  [(v) => odds instanceof v, Array],
  [(v) => "abc".charCodeAt(v), 1],
  [(v) => Math.floor(v) + Math.max(v, 2), 1],
  [(v) => [1].push(v), 1],
  [(v) => [1, 2, 3].forEach((_, __, all) => v === 0 || all.pop()), 0],
];
for (const [operate, usual] of hot) {
  const results = [];
  for (const odd of odds) {
    for (let turn = 0; turn < (results.length < 3 ? 3100 : 10); turn++) operate(usual);
    try {
      results.push(operate(odd));
    } catch (error) {
      results.push(error.name);
    }
  }
  console.log(results);
}
