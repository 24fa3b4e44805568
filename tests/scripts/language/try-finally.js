function leave(how) {
  const trace = [];
  for (let turn = 0; turn < 2; turn++) {
    try {
      try {
        if (how === "break") break;
        if (how === "continue") continue;
        if (how === "return") return trace;
        if (how === "throw") throw how;
      } finally {
        trace.push("inner");
      }
    } catch (error) {
      trace.push(error);
    } finally {
      trace.push("outer");
    }
    trace.push("after");
  }
  return trace;
}
for (const how of ["fall", "break", "continue", "return", "throw"]) console.log(how, leave(how).join());
console.log((() => { try { throw 1; } finally { return "replaced"; } })());
console.log((() => { let value = "kept"; try { return value; } finally { value = "changed"; } })());
