let count: number = 1;
let later!: string;
const pair: readonly [name: string, value?: number] = ["a"];
const nested: Map<string, Array<Set<number>>>= new Map();
const handler: ((event: { type: string }, ...rest: unknown[]) => void) | null = null;
const made: (new <T>(value: T) => object) | typeof count | keyof typeof pair | `id-${number}` | -1 = -1;
function describe(this: void, value?: string, { size = 2 }: { size?: number } = {}, ...rest: number[]): string {
  return `${value} ${size} ${rest}`;
}
function isText(value: unknown): value is string {
  return typeof value === "string";
}
function check(value: unknown): asserts value is number {}
for (let i: number = 0; i < 1; i++) count++;
try {
  throw 1;
} catch (error: unknown) {
  console.log(error);
}
console.log(count, later, pair, nested, handler, made, describe("v", {}, 1, 2), describe.length, isText(1));
