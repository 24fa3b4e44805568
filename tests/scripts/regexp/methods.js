// The methods that take a pattern, on a plain RegExp and on a subclass, which goes through `exec`.
class Derived extends RegExp {}
const date = "on 2024-03-09 and 1999-12-31";

for (const Kind of [RegExp, Derived]) {
  const dates = new Kind(/(?<year>\d{4})-(\d\d)-(\d\d)(Z)?/g);
  console.log(dates, date.match(dates), date.search(dates), date.match(new Kind(dates, "")));
  console.log([...date.matchAll(dates)].map(({ index, groups }) => [index, groups.year]));
  console.log(date.replace(dates, "$3/$02/$<year>$4|$5$0$$$<none>$<|$10"), date.replaceAll(dates, "[$`|$&|$']"));
  console.log(date.replace(dates, (...parts) => JSON.stringify(parts) + RegExp.$1));
  console.log("a😀".replace(new Kind("", "gu"), "-"), "a😀".match(new Kind("", "g")).length);
  console.log("a1b22c".split(new Kind(/(\d)(x)?\d*/)), "abc".split(new Kind(""), 2), "".split(new Kind("")));
  console.log("abcdefghij".replace(new Kind("(.)".repeat(10)), (...parts) => parts.length + parts[10]));

  const sticky = new Kind("a", "y");
  console.log(sticky.test("aab"), sticky.lastIndex, "aab".replace(sticky, "x"), sticky.test("aab"), sticky.lastIndex);
}

console.log("a.b".match("."), "a.b".search("\\."), [..."abab".matchAll("b")].length, "ab".match());

// A tokeniser that cuts each token off its text.
const tokens = [];
for (let rest = "let total = price * 12 + 'a long string, to make a slice';", token; (token = /^\s*(\w+|'.*?'|\S)/.exec(rest)); ) {
  tokens.push(token[1]);
  rest = rest.slice(token[0].length);
}
console.log(tokens.join("|"));

/(b)(x)?(c)/.test("abcd");
/never/.test("abcd");
console.log(["input", "$&", "$+", "$`", "$'", "$1", "$2", "$9"].map((name) => RegExp[name]));

const fresh = () => /a/g;
console.log(fresh() === fresh(), RegExp("/\n[/]").source, RegExp().source, /a/.compile("b", "yi"));
console.log(Object.assign(/a/, { note: 1 }), Object.prototype.toString.call(/a/), "a".matchAll(/a/g));

// From here on no RegExp is plain.
const { exec } = RegExp.prototype;
let calls = 0;
RegExp.prototype.exec = function (subject) {
  calls++;
  return exec.call(this, subject);
};
console.log(/a/.test("a"), "aa".replace(/a/g, "b"), "a,b".split(/,/), "a".search(/a/), calls);
