// Loads and method calls at sites that see twelve maps.
function makeKind(number) {
  const prototype = {
    weigh(amount) {
      return this.size * number + amount;
    },
  };
  return (size) => {
    const item = Object.create(prototype);
    item[`extra${number}`] = number;
    item.size = size;
    return item;
  };
}

function main() {
  const kinds = Array.from({ length: 12 }, (_, number) => makeKind(number));
  const items = Array.from({ length: 600 }, (_, i) => kinds[(i * 5) % 12](i % 50));
  let total = 0;
  for (let turn = 0; turn < 8000; turn++) {
    for (let i = 0; i < items.length; i++) total = (items[i].weigh(total) + items[i].size) & 0xfffff;
  }
  console.log(total);
}
main();
