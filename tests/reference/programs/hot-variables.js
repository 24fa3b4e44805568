// Top-level variables and globals that change what they hold, in cold, warm and hot code.
let lexical = 0;
var global = { x: 1 };
function set(value) {
  lexical = value;
  global = value;
  return [lexical, global];
}
for (const value of [{ x: 2 }, { y: 1 }, 1, 1.5, 2.5 + 0.5, "s", 7, 0.5 + 0.5, 8]) {
  for (let turn = 0; turn < 3300; turn++) set(value);
  console.log(%IsSmi(lexical), %IsSmi(global), set(value));
}
