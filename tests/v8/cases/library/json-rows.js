// Rows that repeat a key, change a field's representation, carry indices or nest.
for (const text of [
  '[{"a":1,"a":2},{"a":1,"a":"s"}]',
  '[{"b":1,"c":2},{"b":1.5,"c":"s"},{"b":2,"c":3},{"b":1,"d":1}]',
  '[{"e":1,"f":2,"g":3},{"e":1,"0":1},{"e":1,"99":1},{}]',
  '[{"h":{"i":1}},{"h":{"i":0.5}},{"h":{"j":1}},{"h":null}]',
  '[{"k":1,"l":2},{"l":1},{"l":1,"k":2,"m":3},{"l":1}]',
]) {
  for (const row of JSON.parse(text)) %DebugPrint(row);
}
