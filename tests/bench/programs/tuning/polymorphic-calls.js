// A tree of four classes, evaluated through one method name.
class Constant {
  constructor(value) {
    this.value = value;
  }
  evaluate() {
    return this.value;
  }
}
class Variable {
  evaluate(x) {
    return x;
  }
}
class Sum {
  constructor(left, right) {
    this.left = left;
    this.right = right;
  }
  evaluate(x) {
    return (this.left.evaluate(x) + this.right.evaluate(x)) % 10007;
  }
}
class Product {
  constructor(left, right) {
    this.left = left;
    this.right = right;
  }
  evaluate(x) {
    return (this.left.evaluate(x) * this.right.evaluate(x)) % 10007;
  }
}

function build(depth, seed) {
  if (depth === 0) return seed % 3 === 0 ? new Variable() : new Constant((seed % 11) + 1);
  const Operation = seed % 2 === 0 ? Sum : Product;
  return new Operation(build(depth - 1, seed * 3 + 1), build(depth - 1, seed * 2 + depth));
}

const tree = build(9, 1);
let total = 0;
for (let x = 0; x < 8000; x++) total += tree.evaluate(x);
console.log(total);
