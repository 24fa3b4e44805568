// Searching, replacing and splitting with string patterns.
for (const s of ["a long line, a long line, and its end", "α long line, a long line, and its end"]) {
  console.log(s.indexOf("line"), s.indexOf("line", 8), s.indexOf("", 99), s.indexOf("ā"), s.indexOf("end"), s.includes("x"));
  console.log(s.lastIndexOf("line"), s.lastIndexOf("line", 8), s.lastIndexOf("line", 0 / 0), s.lastIndexOf(`${s}!`));
  console.log(s.startsWith("long", 2), s.endsWith("end"), s.endsWith("long", 6), s.endsWith("long", 2));
  console.log(s.split(", "), s.split(" ", 2), s.split("", 3), s.split(), s.split(",", 0));
}
console.log("a-b-c".replace("-", "[$&|$`|$'|$$|$1|$]"), "a-b-c".replaceAll("-", (m, at, all) => m + at + all), "ab".replaceAll("", "."));
console.log("abc".replace({ [Symbol.replace]: (s, by) => s + by }, "!"), "".split(""), "".split(","));
const first = "x,y".split(",");
first[0] = "changed";
console.log(first, "x,y".split(","));
