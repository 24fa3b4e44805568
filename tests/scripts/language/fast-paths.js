// What the interpreter does by itself must agree with the long way, once a function is warm too.
function warm(run) {
  const attempt = () => {
    try {
      return run();
    } catch (error) {
      return `${error.name}: ${error.message}`;
    }
  };
  for (let turn = 0; turn < 40; turn++) attempt();
  console.log(attempt());
}

const numbers = [0, -0, 1, -1, 0.5, -0.5, 2 ** 31, -(2 ** 31), 2 ** 53 + 2, -(2 ** 63), 1e300, NaN, -Infinity];
warm(() => numbers.map((x) => [Math.floor(x), Math.abs(x), Math.sqrt(x), x ** 2, x | 0, x >>> 0, ~x].join()));
warm(() => [Math.min(1, 2), Math.max(1, 2), Math.min(-1), Math.max(1, 2, 3), Math.min(0, -0), Math.floor(), Math.abs("-2")]);
warm(() => [Math.imul(0x7fffffff, 3), Math.imul(-1, 8), Math.imul(2.5, 2), Math.imul(4)]);

const rope = `${"é€".repeat(10)}${"ab".repeat(10)}`;
warm(() => [-1, 0, 1, 39, 40, 1.5].map((i) => [rope[i], rope.charCodeAt(i)].join()));
warm(() => [String.fromCharCode.call("abc", 1), "".charCodeAt.call(12, 1), "a".charCodeAt()]);

warm(() => {
  const list = [1, 2];
  return [list.pop(), list.push(0.5), list.push("a"), list.push(), list.push(1, 2), list, [, ,].pop(), [].pop()];
});
warm(() => Object.freeze([1]).push(2));
warm(() => Object.defineProperty([1, 2], "length", { writable: false }).pop());
const { get: typedLength } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Int8Array.prototype), "length");
warm(() => typedLength.call(new DataView(new ArrayBuffer(2))));
warm(() => new undefined());

warm(() => {
  const table = Object.create(null, { fixed: { value: 1 }, seen: { get: () => 2 } });
  for (const key of ["a", "fixed", "seen", "7", "a"]) table[key] = (table[key] ?? 0) + 0.5;
  return [table.a, table.fixed, table.seen, table[7]];
});

class Base {
  constructor(...values) {
    this.values = values;
  }
}
class Derived extends Base {}
const bound = Base.bind(null);
warm(() => [new Derived() instanceof Base, 1 instanceof Base, new Base() instanceof Derived, new Base() instanceof bound]);
warm(() => ({}) instanceof Object.create(Base));
warm(() => ({}) instanceof {});
Object.defineProperty(Base, Symbol.hasInstance, { value: (value) => value === 1 });
warm(() => [new Derived() instanceof Base, 1 instanceof Derived]);

// A default constructor passes its arguments on with no iteration.
const arrayIterators = Object.getPrototypeOf([][Symbol.iterator]());
const { next } = arrayIterators;
arrayIterators.next = () => ({ done: true });
const made = [new Derived(1, 2).values.length, new Base(...[1, 2]).values.length];
arrayIterators.next = next;
console.log(made);

Error.stackTraceLimit = 1;
warm(() => new Error("short").stack.split("\n").length);
