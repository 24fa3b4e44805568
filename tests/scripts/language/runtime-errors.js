function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
const object = { inner: {}, list: [1], make: () => ({}) };
const key = "k";
const nothing = undefined;
attempt(() => object.inner.missing());
attempt(() => object[key]());
attempt(() => object.list[0]());
attempt(() => object.make().missing());
attempt(() => object?.missing());
attempt(() => (key + 1)());
attempt(() => "text"());
attempt(() => new object.inner());
attempt(() => new object.make());
attempt(() => object.missing.deeper);
attempt(() => (object.missing.deeper = 1));
attempt(() => key in key);
attempt(() => key instanceof key);
attempt(() => (object.make() = 1));
attempt(() => { for (const item of object); });
attempt(() => { for (const item of nothing); });
attempt(() => { for (const item of object.make()); });
attempt(() => { for (const item of { [Symbol.iterator]: () => 1 }); });
attempt(() => { for (const item of { [Symbol.iterator]: () => ({ next: () => 1 }) }); });
attempt(() => [...object]);
attempt(() => [1, ...object.inner]);
attempt(() => { const [item] = object; });
attempt(() => { const [item] = nothing; });
attempt(() => { const [item] = object.missing; });
attempt(() => { const [item] = object.make(); });
attempt(() => (([item]) => item)());
attempt(() => (([item]) => item)({}));
attempt(() => (([item]) => item)(1));
attempt(() => { const { item } = nothing; });
attempt(() => { const { item } = object.missing; });
attempt(() => { const {} = null; });
attempt(() => { const { missing: { item } } = object; });
attempt(() => (({ item }) => item)());
attempt(() => (({ item }) => item)(null));
attempt(() => { for (const { item } of [null]); });
