// Which RegExps and results share a map, and the kinds of the lists that strings give.
console.log(%HaveSameMap(/a/, new RegExp("b", "g")));
console.log(%HaveSameMap(/a/.exec("a"), /(?<x>b)/g.exec("b")), %HaveSameMap(/a/.exec("a"), /a/d.exec("a")));
console.log(%HaveSameMap(/a/.exec("a"), ["a", , "b"]), %HasHoleyElements(/a/.exec("a")));
console.log(%HasHoleyElements(/a/.exec("a").slice()), %HasHoleyElements([.../a/.exec("a")]));
const groups = /(?<x>a)/.exec("a").groups;
console.log(%HasFastProperties(groups), %HaveSameMap(groups, Object.create(null)));
const namedIndices = () => /(?<x>a)/d.exec("a").indices.groups;
console.log(%HaveSameMap(namedIndices(), namedIndices()), %HaveSameMap(namedIndices(), groups));
for (const regexp of [/a/g, /aa/g, /aaa/g, /aab/g, /[a]/g, /a/gi, /a/gy, /a/gu, /(?:a)/g, /\x61/g, /a+/g]) {
  console.log(String(regexp), %HasHoleyElements("aaab".match(regexp)));
}
class Pattern extends RegExp {}
console.log(%HasHoleyElements("aa".match(new Pattern("a", "g"))));
for (const parts of ["a,b".split(/,/), "".split(/,/), "a,b".split(/,/, 0), "a,b".split(/,/y), "a,b".split(/,/, -1)]) {
  console.log(%HasHoleyElements(parts), %HasObjectElements(parts));
}
console.log(%HasHoleyElements("a,b".split(new Pattern(","))));
