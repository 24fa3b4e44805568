const list = (...items) => items;
console.log(list(...[1, 2]), list(0, ...new Set([1, 1])), list(...[1], 2, ..."ab"), new Array(...[1, 2]));
console.log([...[1, , 2]], [0, ...[1], , ...[2], 3], Math.max(...[1, 3], 2));
console.log({ ...{ a: 1, b: 2 }, b: 3, ...null, ..."c" }, { first: 1, ...{ get second() { return 2; } } });
