#!/usr/bin/env node
const text = `a
b`;
	console.log(JSON.stringify(text), JSON.stringify(String.raw`
`), "😀"); // No last newline.