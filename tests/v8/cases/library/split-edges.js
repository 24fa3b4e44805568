// What split gives when it has nothing to split, a limit, or a string that it has split before.
for (const parts of ["".split(""), "".split("a"), "a".split(), "a,b".split(",", 0), "a,b".split(",", 5), "a,b".split("", 1),
  "世a".split(""), "世a".slice(1).split(""), "x y".split(" "), "x y".split(" "), "x y".split(" ")[0].split("q")]) {
  %DebugPrint(parts);
}
