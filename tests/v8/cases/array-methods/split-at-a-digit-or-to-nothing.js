// A number of one digit gives an interned string, so the split is cached. A limit of 0 gives a plain empty array.
for (let turn = 0; turn < 2; turn++) console.log(%HasHoleyElements("a1b".split(1)));
console.log(%HasHoleyElements("é€".split("", 0)), %HasHoleyElements("é€".split("", 1)));
