// A loop that outlasts a second budget is compiled where it stands. Each of these meets a fraction at another turn.
// flags: --trace-deopt
// v8: --no-concurrent-osr
const steps = [1, 0.5, "unused"];
function a(at) { let s = 0; for (let i = 0; i <= at; i++) s = s + steps[i === at ? 1 : 0]; return s; }
function b(at) { let s = 0; for (let i = 0; i <= at; i++) s = s + steps[i === at ? 1 : 0]; return s; }
function c(at) { let s = 0; for (let i = 0; i <= at; i++) s = s + steps[i === at ? 1 : 0]; return s; }
function d(at) { let s = 0; for (let i = 0; i <= at; i++) s = s + steps[i === at ? 1 : 0]; return s; }
console.log(a(550));
console.log(b(750));
console.log(c(4000));
console.log(d(5200));
