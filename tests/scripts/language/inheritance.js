function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
class Shape {
  kind = "shape";
  constructor(...sides) {
    this.sides = sides;
    this.made = new.target.name;
  }
  describe() {
    return "shape";
  }
  static create() {
    return "created";
  }
}
class Square extends Shape {
  kind = "square";
  constructor(side) {
    const start = () => super(side, side);
    start();
  }
  describe() {
    super.stored = 1;
    return `square ${(() => super.describe())()}`;
  }
  static create() {
    return `${super.create()} again`;
  }
}
class Tile extends Square {}
const tile = new Tile(2);
console.log(tile.describe(), tile, Tile.create());
class Stack extends Array {
  top() {
    return this.at(-1);
  }
}
class Failure extends Error {
  name = "Failure";
}
console.log(new Stack(1, 2).map((n) => n * 2).top(), String(new Failure("no")), new Failure() instanceof Error);
const child = { __proto__: { greet: () => "parent" }, greet() { return `${super.greet()} and child`; } };
console.log(child.greet());
attempt(() => new (class extends Shape { constructor() { this.x = 1; } })());
attempt(() => new (class extends Shape { constructor() {} })());
attempt(() => new (class extends Shape { constructor() { super(); super(); } })());
attempt(() => new (class extends Shape { constructor() { try { return 1; } catch {} } })());
attempt(() => new (class extends Shape { constructor() { return { other: true }; } })());
attempt(() => class extends 1 {});
attempt(() => Shape());
