// Sets combine with anything that has size, has and keys, and Map.groupBy gathers by any key.
const names = ["union", "intersection", "difference", "symmetricDifference"];
names.push("isSubsetOf", "isSupersetOf", "isDisjointFrom");
const others = [new Set([3, 1]), new Set([9, 3, 2, 1, 0]), new Map([[7, "x"]])];
for (const name of names) console.log(name, ...others.map((other) => new Set([1, 2, 3])[name](other)));

for (const other of [1, [], { size: -1 }, { size: 1 }]) {
  try {
    new Set().union(other);
  } catch (error) {
    console.log(error.name);
  }
}
console.log(Map.groupBy([1, 2, 3, 4], (x, i) => (i < 3 ? x % 2 : null)));
