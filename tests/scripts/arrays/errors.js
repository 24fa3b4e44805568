// Errors have V8's wording.
const huge = { length: 2 ** 53 - 1 };
const bytes = new Uint8Array(4);
const buffer = new ArrayBuffer(8);
for (const mistake of [
  () => Array(1.5),
  () => Array.from(undefined),
  () => Array.from([], 1),
  () => Array.prototype.map.call(null),
  () => Array.prototype.at.call(null),
  () => Array.prototype.push.call(huge, 1),
  () => Array.prototype.unshift.call(huge, 1),
  () => Array.prototype.toReversed.call(huge),
  () => Array(2 ** 32 - 1).join(),
  () => [].map("a"),
  () => [].find({}),
  () => [].some(),
  () => [].sort(null),
  () => [].reduce(Math.max),
  () => [].with(1, 1),
  () => [].keys().next.call({}),
  () => Object.freeze([1]).push(1),
  () => Object.freeze([1]).pop(),
  () => Object.freeze([2, 1]).sort(),
  () => Int8Array(1),
  () => new Int8Array(-1),
  () => new Int8Array(2 ** 40),
  () => new Int32Array(buffer, 1),
  () => new Int32Array(buffer, 12),
  () => new Int32Array(buffer, 4, 2),
  () => new Int32Array(new ArrayBuffer(3)),
  () => bytes.set([1], 4),
  () => bytes.with(4, 1),
  () => bytes.fill.call([]),
  () => bytes.join.call({}),
  () => new ArrayBuffer(-1),
  () => new DataView(bytes),
  () => new DataView(buffer, 1, 9),
  () => new DataView(buffer).getInt16(7),
]) {
  try {
    console.log(mistake());
  } catch (error) {
    console.log(`${error}`);
  }
}
for (const use of [() => [].with(-1.5), () => [].with(), () => new Int8Array(1).map({}), () => Map.groupBy([], 1)]) {
  try {
    use();
  } catch (error) {
    console.log(error.message);
  }
}
