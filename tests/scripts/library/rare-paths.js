function show(work) {
  try {
    console.log(work());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

const withSpecies = (value, species) => Object.assign(value, { constructor: { [Symbol.species]: species } });
show(() => new ArrayBuffer(5, {}).byteLength);
show(() => ArrayBuffer.prototype.byteLength);
show(() => withSpecies(new ArrayBuffer(4), function () { return new ArrayBuffer(1); }).slice());
show(() => withSpecies([1], 1).map(String));
show(() => withSpecies(new Uint8Array(4), function () { return new Uint8Array(1); }).slice());
show(() => Object.assign(new Uint8Array(4), { constructor: 1 }).slice());
show(() => new (Object.getPrototypeOf(Uint8Array))());
show(() => [Uint8Array, Int16Array, Float32Array, Float64Array].map((Type) => Type.of(1, 2, 3).reverse().join()));
show(() => new Int8Array(new Float64Array([1.5, -2])));
show(() => Array.from({ [Symbol.iterator]: 1 }));
show(() => [[].concat([1.5]), [1.5, , 2].concat([, 3]), [[1], [2.5]].flat()]);
show(() => Array.prototype.pop.call({ length: 2 ** 40, [2 ** 40 - 1]: "last" }));
show(() => Array.prototype.shift.call(Object.freeze([])));
show(() => new (class Bag extends Set { get add() { return 1; } })([1]));
show(() => Function.prototype.toString.call({}));
show(() => ""[Symbol.iterator].call(null));
show(() => [String.fromCharCode(104, 105), String.fromCharCode(104, 0x20ac), String.fromCharCode()]);
show(() => console.assert(true, "not shown"));
show(() => {
  const array = Array.from({ length: 200 }, (_, i) => i);
  for (let i = 199; i > 2; i--) delete array[i];
  return [array.length, Object.keys(array)];
});
show(() => {
  const sparse = [];
  for (let i = 1; i <= 100; i++) sparse[i * 5000] = i;
  for (let i = 1; i < 100; i++) delete sparse[i * 5000];
  return sparse;
});
