// instanceof, for-in, and a literal's computed item or key also deoptimise when they first run.
function test(o) { if (o) return o instanceof Array; }
function walk(o) { if (o) for (const key in o); }
function wrap(o) { if (o) return [o]; }
function name(o) { if (o) return { [o]: 1 }; }
for (const f of [test, walk, wrap, name]) {
  %PrepareFunctionForOptimization(f);
  f(null);
  %OptimizeFunctionOnNextCall(f);
  f(null);
  f("a");
  console.log(f.name, %ActiveTierIsTurbofan(f));
}
