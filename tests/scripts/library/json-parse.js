// JSON.parse reads every kind of value, and revives from the inside out.
console.log(JSON.parse(' {"a": [1, -0, 1.5e2, 12345678901, true, null], "\\u0062\\n": "é\\/😀", "a": 2, "7": {}, "__proto__": 1} '));
console.log(JSON.parse('[{"x":1,"y":2},{"x":1.5,"y":"s"},{"x":1},{"y":[],"x":{"4000000000":1}}]'));
console.log(JSON.parse('{"a":[1,2],"b":3}', (key, value) => {
  console.log(key, value);
  return key === "0" ? undefined : value;
}));
let depth = 0;
for (let list = JSON.parse("[".repeat(2000) + "]".repeat(2000)); list; list = list[0]) depth++;
console.log(depth);
