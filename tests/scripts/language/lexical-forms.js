console.log(0xff, 0o17, 0b101, 1_000_000, .5, 5., 1e3, 1E-2, 089, 0777, 1..toString(), 9007199254740993);
console.log("\x41\u0042\u{43}\0".length, "\ud83d\ude00" === "😀", "😀".length, '\'"\q', JSON.stringify("\b\t\n\v\f\r\ud800"));
const größe = 1, π = 3, 変数 = 5, 𠮷 = 7, $_ = 9, \u0061b = 11;
console.log(größe, π, 変数, 𠮷, $_, ab, { \u0069f: 1 }.if);
const six = 6, g = 2;
console.log(six /g/ 1);
