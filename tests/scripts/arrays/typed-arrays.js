// Typed arrays convert what they store, share a buffer with their views, and have Array's methods.
const values = [-1.5, 2.5, 300, 2 ** 31, NaN, "7"];
for (const Type of [Int8Array, Uint8ClampedArray, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array]) {
  const typed = new Type(values);
  console.log(Type.name, typed.byteLength, typed.join(), typed.toSorted().join(), typed.includes(NaN));
}

const words = Uint16Array.from({ length: 5 }, (_, i) => i * 257);
console.log(
  words.map((x) => x * 100),
  words.filter((x) => x > 300),
  words.slice(-2),
);
console.log(words.with(0, 9), words.toReversed(), words.lastIndexOf(257), [...words.entries()][1]);
words.subarray(1, 4).fill(1).copyWithin(0, 1);
console.log(words.reverse(), new Uint8Array(words.buffer.slice(0, 4)));

const bytes = Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8);
new Uint16Array(bytes.buffer).set(bytes.subarray(0, 3), 1);
console.log(bytes, Float64Array.of(0, NaN, -0, -1).sort(), new Int8Array(new Set([1, 2])));
