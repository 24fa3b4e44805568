function show(work) {
  try {
    console.log(work());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

const hinted = { [Symbol.toPrimitive]: (hint) => hint };
show(() => [`${hinted}`, hinted + "", +hinted, hinted == "default", hinted < "o"]);
show(() => +{ [Symbol.toPrimitive]: () => ({}) });
show(() => [[1] == 1, "a" == ["a"], { valueOf: () => 2 } > 1]);
show(() => Symbol() < 1);
show(() => 1 < { valueOf: () => null.x });

const Even = { [Symbol.hasInstance]: (number) => number % 2 === 0 };
show(() => [2 instanceof Even, 3 instanceof Even]);
show(() => Function.prototype[Symbol.hasInstance].call(Array, []));
show(() => [] instanceof {});
show(() => [] instanceof Object.assign(function () {}, { prototype: 1 }));
show(() => class extends Object.assign(function () {}, { prototype: 1 }) {});
show(() => class { static ["prototype"]() {} });
show(() => Math.max(...{ [Symbol.iterator]: 1 }));
show(() => [typeof Symbol(), typeof true, Boolean(0), new Boolean("a").toString(), Function.prototype()]);

show(() => Reflect.construct(Map, [], Array.bind()) instanceof Map);
show(() => Reflect.set({ a: 1 }, "a", 2, { get a() {} }));
show(() => Reflect.set({ a: 1 }, "a", 2, Object.freeze({ a: 1 })));
show(() => Reflect.set({ a: 1 }, "a", 2, 1));
show(() => Object.setPrototypeOf(Object.prototype, Object.create(null)));
show(() => Object.defineProperty(new Uint8Array(1), 1, { value: 1 }));
show(() => Object.defineProperty([1, 2], "length", { value: "1" }));
show(() => Object.defineProperty(Object.seal([1, 2]), "length", { value: 0 }));
show(() => {
  "use strict";
  ({ get a() {} }).a = 1;
});

class Base {
  get count() {
    return 1;
  }
}
class Derived extends Base {
  bump() {
    super.count ||= 5;
    return super["count"]++;
  }
}
show(() => new Derived().bump());

show(() =>
  (function (a, b, c) {
    delete arguments[0];
    Object.defineProperty(arguments, 1, { writable: false });
    a = b = c = "changed";
    Object.freeze(arguments);
    c = "too late";
    return [...arguments];
  })(1, 2, 3),
);
