function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
attempt(() => {
  value;
  let value;
});
attempt(() => {
  const read = () => value;
  read();
  const value = 1;
});
attempt(() => {
  value = 1;
  let value;
});
attempt(() => {
  switch (1) {
    case 0:
      let skipped = 1;
    case 1:
      return skipped;
  }
});
attempt(() => {
  for (const item of item);
});
attempt(() => ((a = b, b = 1) => a)());
attempt(() => typeof later);
attempt(() => {
  class Circle extends Circle {}
});
attempt(() => {
  const fixed = 1;
  fixed++;
});
attempt(() => undeclared);
let later;
