// Error.stackTraceLimit is read as each error is made.
const deep = (depth) => (depth ? deep(depth - 1) : new Error("e"));
for (const limit of [0, 1, 2.9, 12, -1]) {
  Error.stackTraceLimit = limit;
  console.log(limit, deep(20).stack?.split("\n").length);
}
