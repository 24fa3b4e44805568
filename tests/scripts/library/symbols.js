// Symbols, their registry and their wrappers.
const attempt = (f) => {
  try {
    console.log(f());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
};
const s = Symbol("s");
console.log(s, s.description, Symbol().description, s.toString(), Object(s), Object(s).valueOf() === s, Symbol.iterator);
console.log(Symbol.for("k") === Symbol.for("k"), Symbol.keyFor(Symbol.for("k")), Symbol.keyFor(Symbol("k")));
attempt(() => Reflect.construct(Symbol, []));
attempt(() => Symbol.keyFor("k"));
