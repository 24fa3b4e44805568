// Each handler, at sites that are monomorphic and then megamorphic, and again after a prototype has changed.
class Base {
  get twice() {
    return this.a * 2;
  }
  set twice(value) {
    this.a = value / 2;
  }
  method() {}
}
class Derived extends Base {
  #hidden = 0.5;
  constructor() {
    super();
    this.a = 1;
  }
  up() {
    return [super.method, super.twice, this.#hidden++];
  }
}
function dictionary() {
  const object = { gone: 0, a: 1, 5: 1 };
  delete object.gone;
  return object;
}
function grow(object) {
  object.b = 0.5;
  object.c = object.d = object.e = object.f = object.g = "text";
  object.b += 1;
  object.twice = 4;
}
const read = (o) => [o.a, o.g, o.twice, o.method, o.length, o.absent];
const readKey = (o, key) => o[key];
const writeKey = (o, key, value) => (o[key] = value);
const has = (o, key) => key in o;
const makers = [
  () => new Derived(),
  () => ({ a: 1 }),
  dictionary,
  () => [1, , 3],
  () => [0.5, 1.5],
  () => new Uint8Array(4),
  () => Object.assign([], { 5000: 1 }),
  () => Object.freeze({ a: 1, 0: 1 }),
  () => Object.create(null),
];
const keys = [0, 1, 2.5 - 0.5, 3, 5, 5000, -1, "a", ["t", "wice"].join(""), "length", Symbol.iterator];
for (const make of makers) {
  for (let turn = 0; turn < 12; turn++) {
    const object = make();
    grow(object);
    read(object);
    object.up?.();
    for (const key of keys) {
      has(object, key);
      readKey(object, key);
      readKey(`${"a long rope ".repeat(2)}${turn}é€`, key);
      writeKey(object, key, key === "length" ? 2 : turn / 2);
    }
    if (turn === 9) Base.prototype[`added${makers.indexOf(make)}`] = turn;
  }
}
