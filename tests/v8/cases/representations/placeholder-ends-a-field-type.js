// Building a literal again stores its placeholder, which ends the field's type. Then a HeapNumber fits the field.
// flags: --trace-generalization
function wrap(value) { return { p: value }; }
wrap({ k: 1 });
wrap({ k: 1 });
wrap(2.5);
