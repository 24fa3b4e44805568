// One class instance makes a warm clone site megamorphic, and then no clone keeps its source's map.
const clone = (source) => ({ ...source });
%EnsureFeedbackVectorForFunction(clone);
class Point { x = 1; }
const grown = {};
grown.a = 1;
console.log(%HaveSameMap(clone(grown), grown));
clone(new Point());
console.log(%HaveSameMap(clone(grown), grown));
