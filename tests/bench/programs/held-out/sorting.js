// The built-in sort on numbers, records and strings, and a quicksort in JavaScript.
let state = 1;
function random() {
  state = (state * 75 + 74) % 65537;
  return state;
}

function quicksort(list, low, high) {
  if (low >= high) return list;
  const pivot = list[(low + high) >> 1];
  let i = low;
  let j = high;
  while (i <= j) {
    while (list[i] < pivot) i++;
    while (list[j] > pivot) j--;
    if (i > j) break;
    [list[i], list[j]] = [list[j], list[i]];
    i++;
    j--;
  }
  quicksort(list, low, j);
  return quicksort(list, i, high);
}

let total = 0;
for (let turn = 0; turn < 6; turn++) {
  const numbers = Array.from({ length: 30000 }, random);
  const people = numbers.map((number, id) => ({ id, age: number % 90 }));
  total += numbers.slice().sort((a, b) => a - b)[1234];
  total += people.sort((a, b) => a.age - b.age || b.id - a.id)[4321].id;
  total += numbers.map((number) => `n${number}`).sort()[99].length;
  total += quicksort(numbers, 0, numbers.length - 1)[1234];
}
console.log(total);
