// Concatenation, templates, join, and reading characters back.
function row(id) {
  const cells = [];
  for (let column = 0; column < 5; column++) cells.push(`<td>${id * column}</td>`);
  return `<tr class="${id % 2 === 0 ? "even" : "odd"}">${cells.join("")}</tr>`;
}

function checksum(text) {
  let sum = 0;
  for (let i = 0; i < text.length; i += 3) sum = (sum * 31 + text.charCodeAt(i)) & 0xffffff;
  return sum;
}

let total = 0;
for (let turn = 0; turn < 120; turn++) {
  let page = "";
  for (let id = 0; id < 1000; id++) page += row(id + turn);
  total += checksum(page) + page.indexOf("<td>999</td>") + page.slice(10, 500).toUpperCase().split("TD").length;
}
console.log(total);
