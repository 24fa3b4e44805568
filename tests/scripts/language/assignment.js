let n = 1;
console.log((n += 2), (n *= 3), (n -= 1), (n /= 2), (n **= 2), (n %= 9), (n <<= 3), (n >>= 1), (n |= 3), (n &= 14), (n ^= 5));
let text = "5";
console.log(text++, text, --text, typeof text);
const box = { empty: null, zero: 0, one: 1 };
console.log((box.empty ??= "set"), (box.zero ??= 9), (box.zero ||= 7), (box.one &&= 8), (box.none &&= 1), box);
const watched = {
  get value() {
    return 1;
  },
  set value(value) {
    console.log("stored", value);
  },
};
watched.value ||= 2;
watched.value &&= 3;
watched["value"]++;
