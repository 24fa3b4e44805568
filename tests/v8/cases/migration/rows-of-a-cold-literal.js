// Node migrates the rows of any constant literal. Chrome does so only for a boilerplate.
const rows = [{ n: "a", p: 2 }, { n: "b", p: 3.5 }];
console.log("cold", %HaveSameMap(rows[0], rows[1]));
function make() { return [{ m: "a", p: 2 }, { m: "b", p: 3.5 }]; }
%EnsureFeedbackVectorForFunction(make);
const made = make();
console.log("warm", %HaveSameMap(made[0], made[1]));
