// A named access that throws on null or undefined still takes an entry, one for each.
function show(label, site, receivers, key) {
  %EnsureFeedbackVectorForFunction(site);
  for (const receiver of receivers) try { site(receiver, key); } catch {}
  console.log(label);
  %DebugPrint(site);
}
show("null twice", (o) => o.x, [null, null]);
show("both", (o) => o.x, [null, undefined]);
show("store", (o) => { o.x = 1; }, [{ x: 1 }, undefined]);
show("fifth", (o) => o.x, [{ x: 1 }, { a: 1 }, { b: 1 }, null, undefined]);
