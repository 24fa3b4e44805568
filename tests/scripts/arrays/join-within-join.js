// An array is being joined only once its length and its separator are known.
const plain = [1, 2];
console.log(plain.join({ toString: () => `<${plain.join("+")}>` }));
const typed = new Int8Array([1, 2]);
console.log(typed.join({ toString: () => `<${typed.join("+")}>` }));
let reads = 0;
const like = { 0: 1, 1: 2, get length() { return reads++ ? 2 : Array.prototype.join.call(like).length; } };
console.log(Array.prototype.join.call(like));
const holder = [1, { toString: () => `<${holder.join("+")}>` }];
console.log(holder.join());
