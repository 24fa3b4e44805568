// In Chrome a site that misses on a dictionary map that it lists is MEGAMORPHIC. Node replaces the handler.
function show(label, site, receivers, key) {
  %EnsureFeedbackVectorForFunction(site);
  for (const receiver of receivers) try { site(receiver, key); } catch {}
  console.log(label);
  %DebugPrint(site);
}
const has = () => ({ __proto__: null, x: 1 }), lacks = () => ({ __proto__: null });
const fixed = () => Object.defineProperty(lacks(), "x", { value: 1 });
const accessor = () => Object.defineProperty(lacks(), "x", { get() {}, set(value) {} });
show("load: has, lacks", (o) => o.x, [has(), lacks()]);
show("load: lacks, has", (o) => o.x, [lacks(), has(), lacks()]);
show("load: has, accessor", (o) => o.x, [has(), accessor()]);
show("in: has, lacks", (o, key) => key in o, [has(), lacks()], "x");
show("store: has, lacks", (o) => { o.x = 1; }, [has(), lacks()]);
show("store: lacks, has", (o) => { o.x = 1; }, [lacks(), has(), lacks()]);
show("store: has, fixed", (o) => { o.x = 1; }, [has(), fixed()]);
show("store: lacks, accessor", (o) => { o.x = 1; }, [lacks(), accessor()]);
show("store: fixed, has, lacks", (o) => { o.x = 1; }, [fixed(), has(), lacks()]);
const parent = {}, child = Object.create(parent), read = (o) => o.x;
child.gone = 1;
delete child.gone;
show("absent", read, [child]);
parent.z = 1;
show("prototype changed", read, [child]);
