// Number, parseFloat and parseInt each read their own grammar, and round once.
const texts = ["", " 12 ", "\u2003-1.5e3x", ".5", "5.", ".", "1e", "1e+", "0x1F", "-0x1F", "0b11", "0o17", "017", "-0", "1_0"];
const hard = ["Infinityx", "-Infinity", "1e400", "2.4703282292062328e-324", "2.4703282292062327e-324", "9007199254740993"];
for (const text of [...texts, ...hard, `9007199254740993.${"0".repeat(800)}1`, "9".repeat(400)]) {
  console.log(Number(text), Number.parseFloat(text), Number.parseInt(text), Number.parseInt(text, 16), Number.parseInt(text, 36));
}
console.log(Number.parseInt("11", 1), Number.parseInt("11", 2.9), Number.parseInt === globalThis.parseInt);
for (const value of [1, 1.5, 2 ** 53, "1", "x", 1 / 0, 0 / 0]) {
  console.log([Number.isFinite, Number.isInteger, Number.isSafeInteger, Number.isNaN, globalThis.isFinite, globalThis.isNaN].map((f) => f(value)).join());
}
