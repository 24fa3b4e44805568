// console.table for rows, records and collections.
console.table([{ a: 1, b: "世" }, { a: { x: 1, y: 2, z: 3 }, c: [1, 2, 3, 4, 5] }, 3]);
console.table({ first: [1, 2], second: [3] });
console.table([{ a: 1, b: 2 }], ["b", "c"]);
console.table(new Map([["k", { a: 2 }]]));
console.table(new Set([1]));
console.table("not a table");
