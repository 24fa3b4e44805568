// Immutable updates as application code writes them.
function reduce(state, { type, amount = 1 }) {
  switch (type) {
    case "add":
      return { ...state, count: state.count + amount };
    case "log":
      return { ...state, recent: [...state.recent.slice(-3), amount] };
    default:
      return state;
  }
}

const sum = (...numbers) => numbers.reduce((a, b) => a + b, 0);

function main() {
  let state = { count: 0, recent: [], owner: "ada", open: true };
  let total = 0;
  for (let i = 0; i < 400000; i++) {
    state = reduce(state, i % 3 === 0 ? { type: "log", amount: i & 63 } : { type: "add" });
    const {
      count,
      recent: [first = 0, ...others],
    } = state;
    total = (total + count + first + sum(...others)) & 0xffffff;
  }
  console.log(total);
}
main();
