// Programs that grow along one dimension. Each row is a form's name, its smaller size, and its source at a size.

const lines = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join("");
const written =
  (line, head = "", tail = "") =>
  (n) =>
    `${head}\n${lines(n, line)}${tail}`;
const looped =
  (head, body, tail = "") =>
  (n) =>
    `${head}; for (let i = 0, n = ${n}; i < n; i++) { ${body} } ${tail}`;

export const DIMENSIONS = {
  "source lines": [
    ["statements", 10000, written((i) => `x = x + ${i};`, "let x = 0;")],
    ["property accesses", 5000, written((i) => `o.a = o.b + ${i};`, "const o = { a: 1, b: 2 };")],
    ["literals", 5000, written((i) => `x = { a: [${i}], b: x };`, "let x;")],
    ["blocks and loops", 3000, written(() => "for (let i = 0; i < 2; i++) { const y = i; }")],
    ["else if", 5000, written((i) => `if (x === ${i}) x++; else`, "let x = -1;", "x--;")],
    ["cases", 5000, written((i) => `case ${i}: x++;`, "let x = 0; switch (x) {", "}")],
    ["try and catch", 3000, written(() => "try { throw 1; } catch {}")],
    ["errors made", 3000, written(() => "new Error();")],
  ],
  variables: [
    ["top-level let", 5000, written((i) => `let v${i} = ${i};`)],
    ["global var", 5000, written((i) => `var v${i} = {};`)],
    ["locals", 5000, written((i) => `const v${i} = [];`, "function f() {", "} f();")],
    ["captured", 3000, written((i) => `let v${i} = 1; (() => v${i})();`, "function f() {", "} f();")],
  ],
  functions: [
    ["declared and called", 3000, written((i) => `function f${i}(o) { return o.x; } f${i}({ x: 1 });`)],
    ["warm", 1000, written((i) => `function f${i}(o) { return o.x; } for (let i = 0; i < 20; i++) f${i}({ x: 1 });`)],
    ["classes", 1000, written((i) => `class C${i} { x = 1; m() {} } new C${i}().m();`)],
    ["methods of one class", 3000, written((i) => `m${i}() {}`, "class C {", "} new C().m0();")],
    ["closures", 50000, looped("const all = []", "all.push(() => i);")],
  ],
  properties: [
    ["by key", 20000, looped("const o = {}", "o['k' + i] = i;")],
    ["by name", 3000, written((i) => `o.k${i} = 1;`, "const o = {};")],
    ["in a literal", 5000, written((i) => `k${i}: x,`, "let x = 1; const o = {", "};")],
    ["class fields", 3000, written((i) => `k${i} = 1;`, "class C {", "} const o = new C();")],
    ["added and deleted", 20000, looped("const o = {}", "o['k' + i] = i; delete o['k' + (i >> 1)];")],
    [
      "listed and copied",
      10000,
      looped("const o = {}", "o['k' + i] = i;", "for (const k in o); ({ ...o }); Object.entries(o);"),
    ],
    ["through JSON", 10000, looped("const o = {}", "o['k' + i] = i;", "const p = JSON.parse(JSON.stringify(o));")],
    ["on a prototype in use", 10000, looped("const p = {}, o = Object.create(p)", "p['k' + i] = i; o.x;")],
  ],
  maps: [
    ["one for each class", 2000, looped("const all = []", "all.push(new (class { x = 1; })());")],
    ["one for each prototype", 5000, looped("const all = []", "all.push(Object.create({ i }));")],
    [
      "orders of keys",
      3000,
      looped(
        "const all = []",
        "const o = {}; for (let k = i; k; k >>= 2) o['k' + (k % 4) + (k % 7)] = 1; all.push(o);",
      ),
    ],
    ["deprecated", 2000, looped("const all = []", "class C { x = 1; } all.push(new C()); new C().x = 0.5;")],
    ["a prototype chain", 1000, looped("let o = {}", "o = Object.create(o); o.x = i;", "o.y;")],
  ],
  "transitions from one map": [
    ["by key", 5000, looped("const all = []", "const o = {}; o['k' + i] = 1; all.push(o);")],
    ["by name", 3000, written((i) => `all.push({ k${i}: 1 });`, "const all = [];")],
    ["by prototype", 5000, looped("const all = []", "all.push(Object.setPrototypeOf({}, {}));")],
    [
      "then generalised",
      5000,
      looped("const all = []", "all.push({ x: 1, ['k' + i]: 1 });", "all[0].x = 0.5; for (const o of all) o.x;"),
    ],
  ],
  "array length": [
    ["push", 200000, looped("const a = []", "a.push(i);")],
    ["push and shift", 100000, looped("const a = []", "a.push(i, i); a.shift();")],
    ["push and pop", 100000, looped("const a = []", "a.push(i, i); a.pop();")],
    ["by length", 100000, looped("const a = []", "a.length++;")],
    ["filled backwards", 50000, looped("const a = []", "a[n - i] = i;")],
    [
      "sparse",
      20000,
      looped("const a = []", "a[i * 2000] = i;", "Object.keys(a); while (a.length > 1e6) a.length >>= 1;"),
    ],
    ["sparse, popped", 3000, looped("const a = []; a[1e8] = 0", "a[1e8 + i] = i;", "while (a.length > 1e8) a.pop();")],
    ["deleted", 50000, looped("const a = []", "a.push(i);", "for (let i = 0; i < a.length; i++) delete a[i];")],
    [
      "sorted and joined",
      20000,
      looped("const a = []", "a.push((i * 7919) % n);", "a.sort((x, y) => x - y).map(String).join();"),
    ],
    [
      "a Map as a queue",
      20000,
      looped("const m = new Map()", "m.set(i, i).set(-i, i); m.delete(m.keys().next().value);"),
    ],
  ],
  "string building": [
    ["appending", 100000, looped("let s = ''", "s += 'ab';", "s[0];")],
    ["prepending", 100000, looped("let s = ''", "s = 'é€' + s;", "s[0];")],
    ["by template", 50000, looped("let s = ''", "s = `\u0024{s}\u0024{i},`;", "s[0];")],
    ["by concat", 50000, looped("let s = ''", "s = s.concat('ab');", "s[0];")],
    ["reading the end", 10000, looped("let s = ''", "s += 'ab'; s[s.length - 1];")],
    ["consuming the start", 10000, looped("let s", "s = (s ?? 'ab'.repeat(n)).slice(2);")],
    [
      "reading lines",
      5000,
      looped("let s", "s ??= '1 line\\n'.repeat(n); parseInt(s); s = s.slice(s.indexOf('\\n')).trimStart();"),
    ],
    ["searching the end", 10000, looped("let s = ''", "s += 'ab'; s.endsWith('b'); s.lastIndexOf('a');")],
    ["split and replaced", 20000, looped("let s = ''", "s += i + ',';", "s.replaceAll(',', ';').split(';');")],
  ],
  "live objects": [
    ["in an array", 50000, looped("const all = []", "all.push({ i });")],
    ["in a list", 50000, looped("let list = null", "list = { list };")],
    ["as keys of a Map", 20000, looped("const m = new Map()", "m.set({}, i);")],
    [
      "chained through a WeakMap",
      3000,
      looped("const m = new WeakMap(); let last = {}", "const o = {}; m.set(o, last); last = o; Array(200);"),
    ],
  ],
  events: [
    ["one line, repeated", 20000, looped("", "const o = { a: 1, b: 2 }; delete o.a;")],
    ["many lines", 3000, written((i) => `o = { a: 1, b: ${i} }; delete o.a; [1][0] = 0.5;`, "let o;")],
    ["console messages", 10000, looped("", "console.log(i);")],
  ],
};
