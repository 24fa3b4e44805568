// join leaves out what is nullish, and what it is joining already.
const loop = [1, null, [2, undefined]];
loop[2].push(loop);
console.log(loop.join("|"), `${[0.5, -0, 1e21, "é😀"]}`, Array(4).join("ab"));
console.log([{ toLocaleString: () => "local" }, null].toLocaleString(), Array.prototype.toString.call({}));
