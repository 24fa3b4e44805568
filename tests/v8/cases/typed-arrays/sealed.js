// A typed array's elements count as sealed. Its named properties are locked even where the call then throws.
for (const lock of ["preventExtensions", "seal", "freeze"]) {
  for (const list of [new Int32Array(0), new Int32Array(2), Object.assign(new Int32Array(2), { x: 1 })]) {
    let outcome = "locked";
    try {
      Object[lock](list);
    } catch {
      outcome = "threw";
    }
    const x = JSON.stringify(Object.getOwnPropertyDescriptor(list, "x") ?? null);
    console.log(lock, outcome, Object.isSealed(list), Object.isFrozen(list), x);
  }
}
