// From Node 26 the text of an integer below 100 is interned, so a repeated split finds it in the cache, and is HOLEY.
for (const separator of [7, 34, 99, 100, 7531]) {
  "a7b34c99d100e7531f".split(separator);
  console.log(separator, %HasHoleyElements("a7b34c99d100e7531f".split(separator)));
}
