// A descriptor that changes nothing leaves a field const, unless it has a value.
const quiet = { a: 1 }, stored = { b: 1 };
Object.defineProperty(quiet, "a", { writable: true, enumerable: true });
Object.defineProperty(stored, "b", { value: 1 });
console.log(%HasOwnConstDataProperty(quiet, "a"), %HasOwnConstDataProperty(stored, "b"));
