// Monomorphic loads and stores of Smi fields, near and nested.
function makeAccount(id) {
  return { id, balance: 1000, limits: { daily: 500, spent: 0 }, transfers: 0 };
}

function transfer(from, to, amount) {
  if (from.balance < amount || from.limits.spent + amount > from.limits.daily) {
    from.limits.spent = 0;
    return 0;
  }
  from.balance -= amount;
  from.limits.spent += amount;
  to.balance += amount;
  from.transfers++;
  return 1;
}

function main() {
  const accounts = [];
  for (let id = 0; id < 256; id++) accounts.push(makeAccount(id));
  let done = 0;
  for (let i = 0; i < 3000000; i++) done += transfer(accounts[i & 255], accounts[(i * 7 + 3) & 255], i % 97);
  console.log(done, accounts[17].balance, accounts[200].transfers);
}
main();
