// Short-lived trees beside a long-lived one of half a million nodes.
function tree(depth) {
  return depth === 0 ? { left: null, right: null } : { left: tree(depth - 1), right: tree(depth - 1) };
}

function count(node) {
  return node.left === null ? 1 : 1 + count(node.left) + count(node.right);
}

const kept = tree(18);
let nodes = 0;
for (let depth = 4; depth <= 16; depth += 4) {
  for (let turn = 0; turn < 1 << (18 - depth); turn++) nodes += count(tree(depth));
}
console.log(nodes, count(kept));
