// A search that is quadratic spends the budget.
// flags: --max-steps=100
"a".repeat(1e5).indexOf(`${"a".repeat(5e4)}b`);
