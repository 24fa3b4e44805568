// A constructor adds its items through the subclass's own method.
class Counter extends Map {
  set(key, amount) {
    return super.set(key, (this.get(key) ?? 0) + amount);
  }
}
console.log(new Counter([..."abca"].map((letter) => [letter, 1])));
