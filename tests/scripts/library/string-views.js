// Reading a part of a slice, or of a string that keeps growing, gives what a flat copy gives.
const copy = (s) => s.split("").join("");
const read = (s) =>
  JSON.stringify([
    s.length, s.indexOf("\n"), s.indexOf("line 7", 5), s.lastIndexOf("line 1"), s.lastIndexOf("e", 40), s.includes("head"),
    s.includes("tail"), s.indexOf(""), s.startsWith("line"), s.startsWith("ine", 1), s.endsWith("\n"), s.endsWith("e", 4),
    s.indexOf("a".repeat(20) + "b"), s.lastIndexOf("b" + "a".repeat(20)), s.trim().length, s.trimEnd().slice(-5),
    s.split("\n", 2), s.split("7").length, s.codePointAt(s.length - 3), s.codePointAt(0), s[s.length >> 1],
    parseInt(s.slice(5)), parseFloat(s.slice(4)), s.replace("line", "$'").length, s.slice(3, -3).slice(-4),
  ]);
let differences = 0;
function check(make) {
  const [viewed, flat] = [make(), copy(make())];
  if (read(viewed) !== read(flat) || viewed !== flat) differences++;
}

for (const end of ["a".repeat(30) + " ", "€😀"]) {
  let text = "head\n";
  for (let i = 0; i < 24; i++) text += `line ${i}.5e1${end}\n`;
  text += "tail";
  for (const cut of [5, 6, 9, 60]) check(() => text.slice(cut, -4));
  console.log(read(text.slice(5, -4)));

  let grown = text.slice(5);
  const earlier = [];
  for (let i = 0; i < 30; i++) {
    earlier.push([grown, grown.slice(-20), grown.length]);
    const [one, other] = [grown + "one " + i, grown + (i === 20 ? "€" : "other")];
    if (!one.endsWith("one " + i) || other.endsWith("one " + i) || !one.endsWith("one " + i)) differences++;
    grown = i % 7 === 6 ? other : i % 5 ? one : one.slice(3);
  }
  for (const [s, last, length] of earlier) if (!s.endsWith(last) || copy(s).length !== length) differences++;
  console.log(read(grown));
}
console.log(differences);
