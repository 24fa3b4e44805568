// The memory that a widget holds in Chromium once it has run a lesson's snippet.

export const SNIPPET = `const a = { x: 1, y: 2 };
const b = { x: 3, y: 4 };
const list = [1, 2, 3];
list[5] = 7;
b.x = 1.5;
console.log(a.x);`;

/** Runs in the page. */
async function addIdleWidgets({ script, code, count }) {
  await import(script);
  for (let added = 0; added < count; added++) {
    await document.body.appendChild(Object.assign(document.createElement("shape-lab"), { code })).run();
  }
}

/** Runs in the page. Chromium's heap figures leave out WebAssembly's memories. */
function watchMemories() {
  const references = [];
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports");
  Object.defineProperty(WebAssembly.Instance.prototype, "exports", {
    get() {
      references.push(new WeakRef(get.call(this).memory));
      return get.call(this);
    },
  });
  window.webAssemblyBytes = () => {
    const memories = new Set(references.map((reference) => reference.deref()));
    return [...memories].reduce((sum, memory) => sum + (memory?.buffer.byteLength ?? 0), 0);
  };
}

export async function idleMegabytes(page, script) {
  const count = 20;
  const session = await page.context().newCDPSession(page);
  const bytesInUse = async () => {
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    return usedSize + embedderHeapUsedSize + backingStorageSize + (await page.evaluate("webAssemblyBytes()"));
  };
  await page.evaluate(watchMemories);
  await page.evaluate(addIdleWidgets, { script, code: SNIPPET, count: 1 });
  const before = await bytesInUse();
  await page.evaluate(addIdleWidgets, { script, code: SNIPPET, count });
  return ((await bytesInUse()) - before) / count / 1e6;
}
