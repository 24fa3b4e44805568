// The map, filter and reduce family over numbers and records.
const orders = Array.from({ length: 2000 }, (_, id) => ({ id, price: (id * 37) % 500, paid: id % 3 !== 0 }));

let total = 0;
for (let turn = 0; turn < 900; turn++) {
  const prices = orders.filter((order) => order.paid).map((order) => order.price + turn);
  total += prices.reduce((sum, price) => sum + price, 0) % 1000;
  prices.forEach((price, index) => {
    if (price === index) total++;
  });
  if (orders.some((order) => order.price > 499)) total = -1;
  total += orders.findIndex((order) => order.id === 1000 + turn);
}
console.log(total);
