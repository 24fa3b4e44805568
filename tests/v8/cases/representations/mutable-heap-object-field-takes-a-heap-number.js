// A HeapNumber widens a const HeapObject field to Tagged, but fits one that is already mutable.
// flags: --trace-generalization --trace-migration
const overwritten = { h: "a" }, fresh = { g: "a" };
overwritten.h = "b";
overwritten.h = 1.5;
fresh.g = 1.5;
