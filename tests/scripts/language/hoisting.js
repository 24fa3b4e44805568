console.log(typeof early, late, typeof inBlock);
function early() {}
var late = 1;
{
  console.log(inBlock());
  function inBlock() {
    return "hoisted in its block";
  }
}
console.log(typeof inBlock, globalThis.late, "lexical" in globalThis);
const lexical = 1;
(function (shadowed) {
  console.log(typeof shadowed, first);
  function shadowed() {}
  var first = 1;
  if (first === 2) var never = 1;
  console.log(never);
})(1);
(function () {
  "use strict";
  {
    function hidden() {}
  }
  console.log(typeof hidden);
})();
