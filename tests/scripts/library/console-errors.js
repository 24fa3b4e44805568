// An error shows as its stack, with its class and its other properties.
const withStack = (error, calls) => Object.assign(error, { stack: `${error}${calls}` });
class ParseError extends Error {}
class Odd extends TypeError {}
console.log(withStack(new ParseError("bad"), "\n    at parse"), withStack(new Odd("odd"), ""));
console.log({ error: Object.assign(withStack(new Error("outer", { cause: 1 }), "\n    at run"), { code: 7 }) });
console.log(withStack(new AggregateError([1], "all"), ""));
