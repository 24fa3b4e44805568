// Nesting that JSON.stringify cannot follow is a RangeError.
JSON.stringify(JSON.parse("[".repeat(2e4) + "]".repeat(2e4)));
