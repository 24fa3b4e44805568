// Nesting that JSON.stringify cannot follow is a RangeError.
JSON.stringify(JSON.parse("[".repeat(1e4) + "]".repeat(1e4)));
