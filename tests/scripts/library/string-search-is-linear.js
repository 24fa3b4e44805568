// Patterns that nearly match everywhere. Compared afresh at each index, they would outrun this budget many times.
// flags: --max-steps=2000
const run = (length) => "a".repeat(length);
const pattern = `${run(2e4)}b${run(2e4)}`;
const text = `${run(1e5)}b${run(1e5)}€b${run(1e5)}b${run(1e5)}`;
console.log(run(2e5).indexOf(pattern), run(2e5).lastIndexOf(pattern), text.indexOf(pattern), text.lastIndexOf(pattern));
console.log(text.split(pattern).map((part) => part.length), text.replaceAll(pattern, "").length);
for (const at of [0, 1, 30, 31]) {
  const short = `${run(at + 20)}b${run(51 - at)}`;
  const wanted = `${run(20)}b${run(20)}`;
  console.log(short.indexOf(wanted), short.lastIndexOf(wanted), short.indexOf(wanted, at + 1), short.lastIndexOf(wanted, at - 1));
}
