// `in` lists the map of a primitive, although it throws.
function has(o) { return "x" in o; }
%EnsureFeedbackVectorForFunction(has);
has({ x: 1 });
try { has("text"); } catch (error) { console.log(error.name); }
%DebugPrint(has);
