// Round trips of records through JSON.
const records = Array.from({ length: 500 }, (_, id) => ({
  id,
  name: `user "${id}"`,
  score: id * 0.25,
  active: id % 2 === 0,
  tags: ["red", "green", id % 7],
  address: { street: `${id} High Street`, floor: null },
}));

let total = 0;
for (let turn = 0; turn < 160; turn++) {
  const text = JSON.stringify(records);
  const copy = JSON.parse(text);
  total += text.length + copy[turn].tags[2] + copy[turn].address.street.length;
}
console.log(total);
