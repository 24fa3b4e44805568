// Errors, their causes, and the first line of their stacks.
const attempt = (f) => {
  try {
    console.log(f());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
};
const header = (error) => error.stack.split("\n")[0];
class Named extends Error {
  constructor(message) {
    super(message, { cause: 1 });
    this.name = "Named";
  }
}
const named = new Named("text");
console.log(header(named), named.cause, Reflect.ownKeys(named), named instanceof Error, `${RangeError("r")}`, `${new Error()}`);
named.stack = "replaced";
console.log(named.stack, new AggregateError(new Set([1]), "all").errors, Object.getPrototypeOf(TypeError) === Error);
const plain = { name: "Plain", message: "m" };
Error.captureStackTrace(plain);
console.log(header(plain), Object.keys(plain));
attempt(() => Error.prototype.toString.call(1));
