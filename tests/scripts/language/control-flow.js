let trace = "";
rows: for (let row = 0; row < 3; row++) {
  let column = 0;
  do {
    if (column === 1) continue;
    if (row === 1) continue rows;
    if (row === 2) break rows;
    trace += `${row}${column} `;
  } while (++column < 3);
}
block: {
  if (trace) break block;
  trace = "never";
}
console.log(trace);
function classify(value) {
  const seen = [];
  switch (value) {
    case 1:
      seen.push("one");
    default:
      seen.push("default");
    case "1":
      seen.push("text");
      break;
    case seen.length + 2:
      seen.push("computed");
  }
  return seen;
}
console.log([1, "1", 2, 3].map(classify));
console.log([1, 2, 3].map((n) => { if (n === 1) return "a"; else if (n === 2) return "b"; else return "c"; }));
while (false) console.log("never");
if (true) console.log("always");
else console.log("never");
