// A random program being written: its seeded choices, its lines, and the variables that later lines may use.
// Every statement is one line, so that the shrinker can drop it. The vocabulary is small, so that shapes collide.

const KEYS = ["a", "a", "a", "b", "b", "b", "c", "c", "d", "e", "value", "done"];
const SMIS = ["0", "1", "2", "7", "-3", "1e3"];
const DOUBLES = ["0.5", "1.5", "-2.25", "half", "half", "-0", "NaN", "2147483648"];
const EDGES = ["1073741824", "-2147483648", "half + half", "0.5 + 0.5", "one + one", "one / 2", "Math.floor(half)"];
const POINTERS = ['"s"', '"t"', "true", "null", "undefined", "undefined"];
const ALLOCATIONS = ["{}", "[]", "{ a: 1 }", "{ a: 0.5 }", "[1, 2]", "getter", "() => 1"];

const PRELUDE = [
  "let half = 0.5, one = 1;",
  'const tag = Symbol("tag");',
  "function getter() { return 1; }",
  "function setter(value) {}",
];

export class Program {
  #state;
  #names = 0;
  lines = [...PRELUDE];
  /** Each is { name, type }, where type is "object", "array", "typed", "constructor" or "function". */
  variables = [];

  constructor(seed) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1);
  }

  /** An integer in [0, limit), from a Weyl sequence put through a multiply-and-shift hash. */
  below(limit) {
    this.#state = (this.#state + 0x6a09e667) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x7feb352d);
    bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
    return ((bits ^ (bits >>> 16)) >>> 0) % limit;
  }

  chance = (percent) => this.below(100) < percent;
  pick = (...choices) => choices[this.below(choices.length)];
  several = (least, most, make) => Array.from({ length: least + this.below(most - least + 1) }, (_, at) => make(at));

  /** Calls one function of a table of [weight, function] rows. */
  oneOf(table, ...args) {
    let rest = this.below(table.reduce((sum, [weight]) => sum + weight, 0));
    for (const [weight, make] of table) {
      rest -= weight;
      if (rest < 0) return make(this, ...args);
    }
  }

  key = () => this.pick(...KEYS);
  smi = () => this.pick(...SMIS);
  number = () => (this.chance(60) ? this.smi() : this.pick(...(this.chance(80) ? DOUBLES : EDGES)));
  primitive = () => (this.chance(75) ? this.number() : this.pick(...POINTERS));
  value = () => (this.chance(90) ? this.primitive() : this.pick(...ALLOCATIONS));

  write(line) {
    this.lines.push(line);
  }

  /** Writes a statement that may throw. The kind of error is then a fact too. */
  attempt(statement) {
    this.write(`try { ${statement} } catch (error) { console.log(error.name); }`);
  }

  name = (prefix) => prefix + ++this.#names;

  remember(type, name, traits) {
    const variable = { name, type, ...traits, toString: () => name };
    this.variables.push(variable);
    return variable;
  }

  declare(type, expression, traits) {
    const name = this.name(type === "typed" ? "typed" : type[0]);
    this.write(`${this.pick("const", "const", "let", "var")} ${name} = ${expression};`);
    return this.remember(type, name, traits);
  }

  all = (...types) => this.variables.filter(({ type }) => types.includes(type));

  /** A variable of this type, made by `create` if there is none yet. */
  some(type, create) {
    return this.all(type).length > 0 ? this.pick(...this.all(type)) : create(this);
  }

  /** Prints all that V8 will tell about an object's layout. */
  show(object) {
    this.write(`%DebugPrint(${object});`);
  }
}
