// Depth, cycles, line breaks and columns.
console.log({ a: { b: { c: { d: 1 }, e: [], f: [1] } } });
console.dir({ a: { b: { c: { d: [1] } } } }, { depth: null });
const ring = { list: [] };
ring.list.push(ring, ring.list);
console.log(ring);
console.log({ first: "x".repeat(30), second: "y".repeat(18) }, { first: "x".repeat(30), second: "y".repeat(19) });
console.log(Array.from({ length: 120 }, (_, i) => i * i));
console.log(Array.from({ length: 26 }, (_, i) => "世a".repeat(i % 3)));
console.log({ text: "a line that is long enough to be split\n".repeat(3) });
console.log(new Set(Array(101).keys()).size, [["x".repeat(10001)].length], new Uint8Array(103).buffer);
