function first<const T extends { length: number } = string, U = T[]>(items: T[]): T {
  return items[0];
}
const wrap = <T,>(value: T): { value: T } => ({ value });
const curried = <T>(a: T) => <U>(b: U): [T, U] => [a, b];
const adder = (a: number): ((b: number) => number) => (b) => a + b;
const instantiated = first<string>;
const tools = { same<T>(value: T): T { return value; } };
console.log(first<string>(["a"]), wrap<Array<number>>([1]), curried(1)<string>("b"), instantiated(["c"]), adder(1)(2));
console.log(new Map<string, number[]>([["k", [1]]]), tools.same<<T>(value: T) => T>(tools.same)(1), tools.same?.<number>(2));
