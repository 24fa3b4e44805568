// A long queue gives up the front of its store, whatever its size and kind.
for (const [size, item] of [
  [150, (i) => ({ i })],
  [1500, (i) => i + 0.5],
  [17000, (i) => i],
]) {
  const queue = [...Array(size).keys()].fill(item(1), 0, 60);
  const seen = [];
  for (let i = 0; i < 70; i++) {
    seen.push(queue.shift());
    if (i % 2) queue.push(item(i));
  }
  console.log(queue.length, queue[0], queue.at(-1), seen.slice(58, 62));
}
