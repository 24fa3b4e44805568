// Programs that never end by themselves.

const kept = (make, setup = "") => `${setup} const all = []; for (let i = 0; ; i++) all.push(${make});`;

/** Each fills the heap. */
export const FILLERS = {
  objects: kept("{ x: i, y: i }"),
  "a linked list": "for (let list = null; ; ) list = { list };",
  instances: kept("new Point(i)", "class Point { constructor(x) { this.x = x; this.y = x / 2; } }"),
  numbers: kept("i"),
  arrays: kept("[i, i, i]"),
  "large arrays": kept("Array(1e5).fill(i)"),
  "typed arrays": kept("new Float64Array(1e3).fill(i)"),
  "a doubling array": "for (let a = [1]; ; ) a = a.concat(a);",
  closures: kept("() => i"),
  symbols: kept("Symbol()"),
  errors: kept("new Error('kept')"),
  "dictionary keys": "const o = {}; for (let i = 0; ; i++) o['key' + i] = i;",
  "sparse elements": "const a = []; for (let i = 0; ; i++) a[i * 128 + 2000] = i;",
  "Map entries": "const m = new Map(); for (let i = 0; ; i++) m.set(i, i);",
  "Map entries by string": "const m = new Map(); for (let i = 0; ; i++) m.set('key' + i, { i });",
  "Set entries": "const s = new Set(); for (;;) s.add({});",
  "WeakMap entries": "const m = new WeakMap(), first = {}; for (let key = first; ; ) m.set(key, (key = {}));",
  "maps by key": kept("{ ['key' + i]: i }"),
  "maps by prototype": kept("Object.create({})"),
  classes: kept("new (class { x = 1; })()"),
  strings: kept("'item ' + i"),
  "long strings": kept("String(i).padEnd(1e4)"),
  "a rope": "for (let s = ''; ; ) s += 'a';",
  "one call": "Array.from({ length: 2 ** 32 - 1 }, (_, i) => ({ i }));",
  "one spread": "[...{ [Symbol.iterator]: () => ({ next: () => ({ value: {} }) }) }];",
};

/** Each meets only a budget, or the limit on overflows. */
export const SPINNERS = {
  "a loop": "for (;;);",
  "a loop in valueOf": "+{ valueOf() { for (;;); } };",
  "throwing numbers": "for (;;) try { throw 1; } catch {}",
  "throwing errors": "for (;;) try { throw new Error('again'); } catch {}",
  "throwing from deep calls": "const f = (n) => (n ? f(n - 1) : null.x); for (;;) try { f(20); } catch {}",
  "failing to parse": "for (;;) try { JSON.parse('{'); } catch (error) { error.stack; }",
  overflowing: "const f = () => f(); for (;;) try { f(); } catch {}",
  "overflowing in valueOf": "for (;;) try { +{ valueOf() { return +this; } }; } catch {}",
  "retrying in finally": "function f() { try { f(); } finally { f(); } } f();",
  "retrying in catch": "function f() { try { f(); } catch { f(); } } f();",
};
