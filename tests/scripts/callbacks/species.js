// A species constructor may change the receiver, or hand back something that shares its store.
function attempt(subject, result, use) {
  function Species() {
    return result(subject);
  }
  subject.constructor = { [Symbol.species]: Species };
  try {
    console.log([...use(subject)].join(), "|", [...subject].join());
  } catch (error) {
    console.log(error.name, "|", [...subject].join());
  }
}

const slice = (a) => a.slice(1, 5);
const map = (a) => a.map((x) => x * 2);
const filter = (a) => a.filter((x) => x > 1);
for (const result of [(a) => a, (a) => [(a.length = 1)], (a) => [a.push(0.5)], () => Object.freeze([])]) {
  for (const use of [slice, map, filter, (a) => a.splice(1, 2, "x"), (a) => a.concat([5]), (a) => a.flat()]) {
    attempt([1, 2, 3, 4], result, use);
  }
}
const VIEWS = [(a) => a, (a) => new Uint8Array(a.buffer, 2), (a) => new Int8Array(a.buffer, 2), () => new Uint8Array(1), () => []];
for (const result of VIEWS) {
  for (const use of [slice, map, filter, (a) => a.subarray(1)]) attempt(Uint8Array.of(1, 2, 3, 4, 5, 6, 7), result, use);
}
