// In later versions a top-level let keeps its numbers unboxed, which changes the tag of what is read back.
let half = 0.5, count = 1;
count = half * 4;
console.log("whole", %IsSmi(count));
count = half;
count = 3;
console.log("after a double", %IsSmi(count));
count = "three";
count = 3;
console.log("after a string", %IsSmi(count));
count = half * 4;
console.log("whole again", %IsSmi(count));
