// A callback, a getter or valueOf may do anything to the array that is being worked on.
const attacks = {
  empty: (a) => a.splice(0),
  shrink: (a) => a.pop(),
  grow: (a) => a.push(...Array(30).fill(0)),
  toDouble: (a) => a.fill(0.5, 2),
  toObject: (a) => a.unshift("s"),
  hole: (a) => delete a[2],
  dictionary: (a) => Object.defineProperty(a, 1, { enumerable: false }),
  freeze: Object.freeze,
  inherit: (a) => Object.setPrototypeOf(a, ["p", "q", "r", "s"]).pop(),
};
const number = (attack, value) => ({ valueOf: () => attack() && value });
const element = (attack) => ({ toString: () => attack() && "e" });
const uses = [
  ...["forEach", "map", "filter", "flatMap", "every", "some", "find", "findLastIndex"].map(
    (name) => (a, attack) => a[name]((x) => attack() && x % 2),
  ),
  (a, attack) => a.reduce((all, x) => attack() && all + x),
  (a, attack) => a.reduceRight((all, x) => attack() && all + x),
  (a, attack) => a.sort((x, y) => attack() && y - x),
  (a, attack) => a.toSorted((x, y) => number(attack, y - x)),
  (a, attack) => Array.from(a, (x) => attack() && x),
  ...["at", "slice", "splice", "toSpliced", "flat", "copyWithin"].map(
    (name) => (a, attack) => a[name](number(attack, 1)),
  ),
  ...["fill", "indexOf", "lastIndexOf", "includes"].map((name) => (a, attack) => a[name](4, number(attack, 3))),
  (a, attack) => a.includes(undefined, number(attack, 0)),
  (a, attack) => a.with(number(attack, 3), 9),
  (a, attack) => a.join(element(attack)),
  (a, attack) => a.fill(element(attack), 0, 1).join(),
  (a, attack) => a.fill(element(attack), 0, 1).sort(),
  (a, attack) => Object.defineProperty([0], 0, { get: attack }).concat(a),
  (a, attack) => new Int8Array(a.fill(number(attack, 7), 0, 1)),
  (a, attack) => new Int8Array(5).set(a.fill(number(attack, 7), 0, 1)),
];
const brief = (x) => (Array.isArray(x) ? `${x.length}${JSON.stringify(x.slice(0, 5))}` : JSON.stringify(x));

for (const [name, change] of Object.entries(attacks)) {
  console.log(name);
  for (const use of uses) {
    const array = [1, 2, 3, 4];
    let isArmed = true;
    const attack = () => {
      if (isArmed) change(array);
      isArmed = false;
      return true;
    };
    try {
      console.log(brief(use(array, attack)), brief(array));
    } catch (error) {
      console.log(error.name, brief(array));
    }
  }
}
