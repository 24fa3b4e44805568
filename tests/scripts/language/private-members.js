function attempt(action) {
  try {
    console.log(action());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
class Account {
  #balance = 0;
  static #opened = 0;
  constructor() {
    Account.#open();
  }
  static #open() {
    this.#opened++;
  }
  #check(amount) {
    return amount > 0;
  }
  get #cents() {
    return this.#balance * 100;
  }
  set #cents(cents) {
    this.#balance = cents / 100;
  }
  get #readOnly() {
    return 1;
  }
  deposit(amount) {
    if (this.#check(amount)) this.#cents += amount * 100;
    [this.#balance] = [this?.#balance + 1];
    return this.#balance;
  }
  static inspect(value) {
    return [#balance in value, #check in value, #open in value, Account.#opened];
  }
  static misuses = [
    (value) => value.#balance,
    (value) => (value.#balance = 1),
    (value) => value.#check(),
    (value) => value.#open(),
    () => (new Account().#check = 1),
    () => (new Account().#readOnly = 1),
    () => #balance in 1,
  ];
}
const account = new Account();
console.log(account.deposit(5), account, Account.inspect(account), Account.inspect(Account));
for (const misuse of Account.misuses) attempt(() => misuse({}));
