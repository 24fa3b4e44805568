// JSON.stringify with replacers, gaps, toJSON, cycles, and values that change under it.
const attempt = (f) => {
  try {
    console.log(f());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
};
const value = { n: [1.5, -0, 0 / 0, undefined, () => 1], s: 'é"\\\n\u0001😀\ud800', 2: {}, u: undefined, e: [], w: Object(3) };
console.log(JSON.stringify(value), JSON.stringify(undefined), JSON.stringify({ k: { toJSON: (key) => `${key}!` } }));
console.log(JSON.stringify(value, ["n", 2, "n"], 2), JSON.stringify([[1]], null, "--"));
console.log(JSON.stringify({ a: 1, b: { c: 2 } }, (_, v) => (typeof v === "number" ? v * 2 : v)));
const list = [{ toJSON: () => list.splice(1).length }, 2, 3];
const object = { a: { toJSON: () => delete object.b }, b: 1, c: 2 };
console.log(JSON.stringify(list), JSON.stringify(object));
class Link {}
const ring = { b: { c: [{ d: new Link() }] } };
ring.b.c[0].d.e = ring;
attempt(() => JSON.stringify(ring));
ring.b.c[0] = ring.b;
attempt(() => JSON.stringify(ring));
ring.b = ring;
attempt(() => JSON.stringify(ring));
