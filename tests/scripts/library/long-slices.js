// A long slice shares its characters. It must read like any other string, however it is then used.
const digest = (text) => [text.length, [...text].reduce((sum, c) => (sum * 31 + c.codePointAt(0)) % 1000003, 0)].join();

for (const unit of ["ab c", "é€😀 "]) {
  const whole = Array.from({ length: 200 }, (_, i) => unit + i).join("");
  const cut = () => whole.slice(7, -5);
  console.log(digest(cut()), digest(cut().slice(3).substring(2, 900).substr(1)), digest(cut().slice(500, 520)));
  console.log(digest(cut() + cut()), digest(`<${cut()}>`), digest(` ${whole} `.trim()), cut().slice(4, 4) === "");
  console.log(cut()[0], cut().at(-1), cut().charAt(9), cut().charCodeAt(300), cut().codePointAt(8), cut()[9999]);
  console.log(cut() === cut(), cut() < whole, { [cut()]: 1 }[cut()], new Set([cut(), cut()]).size, +cut());
  console.log(cut().indexOf("99"), JSON.stringify(cut()).length, digest(cut().toUpperCase()), digest(String(Symbol(cut()).description)));

  let rest = whole;
  let copy = "";
  while (rest) {
    copy += rest[0];
    if (copy[copy.length - 1] !== rest.charAt(0)) throw new Error(`differs at ${copy.length}`);
    rest = rest.slice(1);
  }
  console.log(copy === whole);
}
console.log("0123456789".repeat(40).slice(3));
