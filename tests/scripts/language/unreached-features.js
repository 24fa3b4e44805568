// What the engine cannot run still parses, and does no harm until it is reached.
class Client {
  async load(url) {
    for await (const part of await fetch(url)) await part;
    return import("./other.js");
  }
  *[Symbol.iterator]() {
    yield* [yield, yield 1];
  }
  matches(text) {
    return /[/\]]+(?<name>')/gu.test(text) && 10n;
  }
  size() {
    return 3;
  }
}
const later = async (value) => await value;
console.log(new Client().size(), typeof later, later.name);
