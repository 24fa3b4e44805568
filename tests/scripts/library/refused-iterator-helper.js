// A method of the standard library that is absent.
new Set([1]).values().map((x) => x);
