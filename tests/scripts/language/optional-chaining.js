const object = { inner: { value: 1, method() { return this.value; } }, none: null };
let evaluated = 0;
console.log(object?.inner?.value, object.none?.a.b[evaluated++].c(), object.missing?.(evaluated++), evaluated);
console.log(object.inner?.method(), object.inner.method?.(), (object?.inner.method)(), object?.["inner"].value);
console.log(delete object.none?.a, delete object?.none, object.none, true ?.5 : 1);
