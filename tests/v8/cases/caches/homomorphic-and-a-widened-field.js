// A HOMOMORPHIC load hits on a deprecated map and leaves it. It misses once the field starts or stops being a Double.
function show(label, site, receivers, key) {
  %EnsureFeedbackVectorForFunction(site);
  for (const receiver of receivers) try { site(receiver, key); } catch {}
  console.log(label);
  %DebugPrint(site);
}
let count = 0;
const five = (make) => Array.from({ length: 5 }, () => make("k" + count++));
const smis = five((key) => ({ v: 1, [key]: 1 })), readV = (o) => o.v;
show("Smis", readV, smis);
smis[0].v = 1.5;
show("stale", readV, [smis[1]]);
%DebugPrint(smis[1]);
show("now a Double", readV, [smis[0]]);
const doubles = five((key) => ({ t: 1.5, [key]: 1 })), readT = (o) => o.t;
show("Doubles", readT, doubles);
doubles[0].t = "s";
show("now Tagged", readT, [doubles[0]]);
