// Reading, cutting and padding, for Latin-1 and UTF-16 alike.
const attempt = (f) => {
  try {
    console.log(f());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
};
for (const s of ["shape lab", "ab😀cd\ud800"]) {
  console.log(s.at(-1), s.charAt(1.9), s.charAt(99), s.charCodeAt(2), s.charCodeAt(-1), s.codePointAt(2), s.codePointAt(99));
  console.log([s.slice(-4), s.slice(5, 2), s.substring(5, 2), s.substring(-1, 0 / 0), s.substr(-5, 2), s.concat(1, null)]);
  console.log([s.padStart(14, "xy"), s.padEnd(11), s.padEnd(20, ""), s.repeat(3), s.isWellFormed(), s.toWellFormed()]);
}
const spaced = "\u00a0\t a b \ufeff\n";
console.log([spaced.trim(), spaced.trimStart(), spaced.trimEnd()]);
console.log([String(), String(Symbol("s")), String.fromCharCode(65, 0x10041), String.fromCodePoint(0x1f600), String.raw`a\n${1}b`]);
attempt(() => "a".repeat(-1));
attempt(() => "a".repeat(2 ** 30));
attempt(() => String.fromCodePoint(1.5));
attempt(() => "".trim.call(null));
