// Double arithmetic in locals, plain arrays and typed arrays.
function escapeTime(real, imaginary) {
  let x = 0;
  let y = 0;
  let turns = 0;
  while (turns < 100 && x * x + y * y < 4) {
    const nextX = x * x - y * y + real;
    y = 2 * x * y + imaginary;
    x = nextX;
    turns++;
  }
  return turns;
}

function multiply(a, b, size) {
  const product = new Float64Array(size * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      let sum = 0;
      for (let k = 0; k < size; k++) sum += a[row * size + k] * b[k * size + column];
      product[row * size + column] = sum;
    }
  }
  return product;
}

let turns = 0;
for (let y = -1; y < 1; y += 0.007) for (let x = -2; x < 1; x += 0.007) turns += escapeTime(x, y);
const matrix = Array.from({ length: 140 * 140 }, (_, i) => (i % 17) / 8 + 0.1);
console.log(turns, multiply(multiply(matrix, matrix, 140), matrix, 140)[777].toFixed(3));
