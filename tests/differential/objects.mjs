// Statements about named properties: literals, constructors, classes, prototypes, stores, deletes and copies.

const ENTRIES = [
  [60, (p) => `${p.key()}: ${p.value()}`],
  [3, (p) => `["${p.key()}"]: ${p.value()}`],
  [1, (p) => `[tag]: ${p.value()}`],
  [2, (p) => `${p.key()}() {}`],
  [1, (p) => `get ${p.key()}() { return 1; }`],
  [1, (p) => `set ${p.key()}(value) {}`],
  [2, (p) => `${p.pick(0, 1, 5, 40, 2000)}: ${p.value()}`],
  [2, (p) => `...${existing(p)}`],
];

const existing = (p) => (p.all("object").length > 0 ? someObject(p) : "{ a: 1 }");
const jsonValue = (p) => p.pick("1", "2", "1", "0.5", '"s"', "null", "[1]", '{"a":1}');
const jsonObject = (p) =>
  `{${p.several(0, 3, () => `"${p.chance(95) ? p.key() : p.pick(0, 3, 90)}":${jsonValue(p)}`)}}`;
const numbered = (count, make) => Array.from({ length: count }, (_, at) => make(`k${at}`)).join(", ");

export function literal(p) {
  const inOrder = (at) => `${"abcd"[at]}: ${p.value()}`;
  const entries = p.chance(55) ? p.several(1, 3, inOrder) : p.several(0, 5, () => p.oneOf(ENTRIES));
  if (p.chance(4)) entries.splice(p.below(entries.length + 1), 0, `__proto__: ${p.pick("null", existing(p))}`);
  return `{ ${entries.join(", ")} }`;
}

const MEMBERS = [
  [6, (p) => `${p.key()} = ${p.value()};`],
  [2, (p) => `${p.key()};`],
  [2, (p) => `#${p.name("hidden")} = ${p.value()};`],
  [1, (p) => `#${p.name("method")}() {}`],
  [4, (p) => `${p.name("method")}() { return 1; }`],
  [1, (p) => `${p.key()}() {}`],
  [1, (p) => `get ${p.key()}() { return 1; }`],
  [1, (p) => `set ${p.key()}(value) {}`],
  [1, (p) => `static ${p.key()} = 1;`],
];

function newConstructor(p) {
  const store = (at) => `this.${p.chance(70) ? "abcd"[at] : p.key()} = ${p.chance(60) ? p.pick("x", "y") : p.value()};`;
  const body = p.several(0, 4, (at) => (p.chance(12) ? "if (y) " : "") + store(at)).join(" ");
  const name = p.name("C");
  const isClass = p.chance(60);
  if (isClass) {
    const parent = p.chance(40) && p.pick(...p.all("constructor"));
    const members = p.several(0, 3, () => p.oneOf(MEMBERS));
    if (p.chance(85)) members.push(`constructor(x, y) { ${parent ? "super(x, y); " : ""}${body} }`);
    p.write(`class ${name} ${parent ? `extends ${parent} ` : ""}{ ${members.join(" ")} }`);
  } else {
    p.write(`function ${name}(x, y) { ${body} }`);
  }
  if (p.chance(25)) p.write(`%EnsureFeedbackVectorForFunction(${name});`);
  return p.remember("constructor", name, { isClass });
}

const someConstructor = (p) => (p.chance(25) ? newConstructor(p) : p.some("constructor", newConstructor));
const construction = (p) => `new ${someConstructor(p)}(${p.value()}, ${p.value()})`;

const CREATIONS = [
  [30, literal],
  [8, () => "{}"],
  [1, () => "new Object()"],
  [20, construction],
  [4, (p) => `Object.create(${p.pick("null", "Object.prototype", existing(p), existing(p))})`],
  [5, (p) => `{ ...${existing(p)} }`],
  [2, (p) => `{ ...${existing(p)}, ${p.key()}: ${p.value()} }`],
  [3, (p) => `Object.assign({}, ${existing(p)})`],
  [1, (p) => `(({ ${p.key()}: skipped, ...rest }) => rest)(${existing(p)})`],
  [1, (p) => `Object.fromEntries([${p.several(0, 3, () => `["${p.key()}", ${p.value()}]`).join(", ")}])`],
  [3, (p) => `JSON.parse('${jsonObject(p)}')`],
  [2, (p) => `JSON.parse('[${p.several(2, 3, () => jsonObject(p))}]')[${p.below(2)}]`],
  [2, (p) => `[${p.several(2, 3, () => literal(p)).join(", ")}][${p.below(2)}]`],
  [1, (p) => `{ ${numbered(p.pick(13, 20, 127, 128), (key) => `${key}: 1`)} }`],
];

export const newObject = (p) => p.declare("object", p.oneOf(CREATIONS));
export const someObject = (p) => p.some("object", newObject);

function descriptor(p) {
  const accessors = ["get: getter", "set: setter", "get: getter, set: setter", "get() { return 2; }"];
  const isAccessor = p.chance(30);
  const flags = ["enumerable", "configurable", ...(isAccessor ? [] : ["writable"])].filter(() => p.chance(65));
  const head = isAccessor ? [p.pick(...accessors)] : p.chance(70) ? [`value: ${p.value()}`] : [];
  return `{ ${[...head, ...flags.map((flag) => `${flag}: ${p.chance(70)}`)].join(", ")} }`;
}

export const define = (p, target, key) => p.attempt(`Object.defineProperty(${target}, ${key}, ${descriptor(p)});`);
export const lock = (p, target) => p.write(`Object.${p.pick("freeze", "seal", "preventExtensions")}(${target});`);

function addMany(p, o) {
  const count = p.pick(3, 6, 14, 18, 22);
  if (p.chance(50)) p.write(`for (let i = 0; i < ${count}; i++) ${o}["k" + i] = ${p.number()};`);
  else p.write(`${numbered(count, (key) => `${o}.${key} = 1`)};`);
}

const READS = [
  (p, o) => `${o}.${p.key()};`,
  (p, o) => `"${p.key()}" in ${o};`,
  (_, o) => `${o}[0];`,
  (p, o) => `{ const { ${p.key()}: read } = ${o}; }`,
  (p, o) => `Object.${p.pick("keys", "values", "entries", "getOwnPropertyNames", "isFrozen")}(${o});`,
  (p, o) => `Object.${p.pick("hasOwn", "getOwnPropertyDescriptor")}(${o}, "${p.key()}");`,
  (p, o) => `Reflect.get(${o}, "${p.key()}");`,
  (_, o) => `for (const key in ${o});`,
  (p, o) => `console.log(%IsSmi(${o}.${p.key()}));`,
  (_, o) => `console.log(Object.keys(${o}).join());`,
  (_, o) => `try { JSON.stringify(${o}); } catch {}`,
];

export const CHANGES = [
  [40, (p, o) => p.write(`${o}.${p.key()} = ${p.value()};`)],
  [3, (p, o) => p.write(`${o}.${p.key()} = ${someObject(p)}.${p.key()};`)],
  [2, (p, o) => p.write(`${o}.${p.key()} = ${someObject(p)};`)],
  [4, (p, o) => p.write(`${o}[${p.pick("tag", `["${p.key()}"][0]`, `["${p.key()}"][0]`)}] = ${p.value()};`)],
  [3, (p, o) => p.attempt(`${o}.${p.key()}${p.pick("++", "--", " += 1", " += half", " *= 2", " |= 0", " ??= 1")};`)],
  [3, (p, o) => p.write(`${o}[${p.pick(0, 1, 2, 20, 1100, 5000)}] = ${p.value()};`)],
  [5, (p, o) => p.write(`delete ${o}${p.chance(90) ? `.${p.key()}` : `[${p.below(2)}]`};`)],
  [7, (p, o) => define(p, o, p.chance(95) ? `"${p.key()}"` : 0)],
  [4, lock],
  [
    3,
    (p, o) =>
      p.attempt(`Object.setPrototypeOf(${o}, ${p.pick(someObject(p), someObject(p), "null", "Object.prototype")});`),
  ],
  [1, (p, o) => p.attempt(`${o}.__proto__ = ${someObject(p)};`)],
  [2, (p, o) => p.attempt(`Object.assign(${o}, ${p.pick(someObject(p), literal(p))});`)],
  [1, (p, o) => p.write(`Reflect.set(${o}, "${p.key()}", ${p.value()});`)],
  [3, addMany],
  [14, (p, o) => p.write(p.pick(...READS)(p, o))],
];

function changeObject(p) {
  const object = someObject(p);
  p.oneOf(CHANGES, object);
  if (p.chance(25)) p.show(object);
}

function replacePrototype(p) {
  const owner = someConstructor(p);
  if (!owner.isClass) p.write(`${owner}.prototype = ${p.pick(someObject(p), literal(p))};`);
}

export const OBJECT_STATEMENTS = [
  [30, newObject],
  [60, changeObject],
  [3, (p) => p.write(`${p.several(3, 7, () => construction(p)).join(", ")};`)],
  [3, (p) => p.declare("object", `${someConstructor(p)}.prototype`)],
  [2, (p) => p.write(`${someConstructor(p)}.prototype.${p.key()} = ${p.value()};`)],
  [1, replacePrototype],
  [1, (p) => p.attempt(`${someObject(p)} instanceof ${someConstructor(p)};`)],
];
