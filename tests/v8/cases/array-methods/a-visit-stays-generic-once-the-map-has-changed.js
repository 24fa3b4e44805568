// Once a callback moves its array to another map, the rest of the loop reads whole doubles as Smis.
function widen(value, index, list) {
  if (index === 0) list.push(0.5);
  return value;
}
console.log(%HasSmiElements([1, 2, 3].filter(widen)), %HasSmiElements([1, 2, 3].map(widen)));
[1, 2, 3.5].forEach((value, index, list) => {
  list.seen = true;
  console.log(index, %IsSmi(value));
});
