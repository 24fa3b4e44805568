// A store that a non-extensible array refuses misses each time.
function past(a) { a[2] = 1; }
function hole(a) { a[0] = 1; }
const spare = [7];
spare.push(8);
for (const [site, array] of [[past, spare], [hole, [, "s"]]]) {
  %EnsureFeedbackVectorForFunction(site);
  Object.preventExtensions(array);
  site(array);
  site(array);
  %DebugPrint(site);
}
