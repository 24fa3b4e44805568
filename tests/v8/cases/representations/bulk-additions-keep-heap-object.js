// JSON.parse, and in Chrome a literal, lets a HeapNumber into a HeapObject field that has held one map.
// flags: --trace-generalization
JSON.parse('{"j":{"k":1}}');
JSON.parse('{"j":2.5}');
console.log("literals");
({ l: { k: 1 } });
({ l: 2.5 });
