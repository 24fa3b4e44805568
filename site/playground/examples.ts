import type { ViewName } from "../widget/settings.ts";

export interface Example {
  readonly title: string;
  readonly summary: string;
  readonly view: ViewName;
  readonly code: string;
  /** A program to compare it with. */
  readonly second?: string;
}

const particle = (field: string): string => `class Particle {
  ${field}
  constructor() {
    this.x = 0.5;
  }
}

const particle = new Particle();
for (let i = 0; i < 1000; i++) {
  particle.x += 0.25;
}
console.log(particle.x);`;

export const EXAMPLES: readonly Example[] = [
  {
    title: "A first tour",
    summary: "Shared maps, key order, a hole and a deprecation in seven lines.",
    view: "heap",
    code: `const a = { x: 1, y: 2 };
const b = { x: 3, y: 4 };
const c = { y: 5, x: 6 };
const list = [1, 2, 3];
list[5] = 7;
b.x = 1.5;
console.log(a.x);`,
  },
  {
    title: "Smi or box",
    summary: "Which numbers fit in the slot? Try the Chrome profile too.",
    view: "bits",
    code: `const tenth = 0.1;
const small = 42;
const large = 2 ** 30;
const minusZero = -0;
console.log(%IsSmi(large));`,
  },
  {
    title: "Outgrowing an object",
    summary: "In-object slots run out, and the backing store takes over.",
    view: "heap",
    code: `const user = { id: 7 };
user.name = "Ada";
user.score = 98.5;
user.admin = false;
user.visits = 3;`,
  },
  {
    title: "Slack tracking",
    summary: "The first instances are roomy. The seventh shrinks them all.",
    view: "descriptors",
    code: `class Point {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }
}

const points = [];
for (let i = 0; i < 8; i++) {
  points.push(new Point(i, i));
}`,
  },
  {
    title: "One delete",
    summary: "An object leaves its map for a hash table.",
    view: "heap",
    code: `const kept = { id: 1, token: "abc" };
const cut = { id: 2, token: "xyz" };
kept.token = null;
delete cut.token;
console.log(%HasFastProperties(cut));`,
  },
  {
    title: "Down the lattice",
    summary: "An array goes from Smis to doubles to anything, and gets a hole.",
    view: "heap",
    code: `const values = [1, 2, 3];
values.push(4.5);
values.push("five");
values[7] = 8;

const sparse = [];
sparse[5000] = 1;`,
  },
  {
    title: "Too many shapes",
    summary: "One property access meets five maps and gives up.",
    view: "caches",
    code: `const shapes = [
  { size: 1 },
  { size: 2, red: true },
  { size: 3, round: true },
  { size: 4, heavy: true },
  { size: 5, hollow: true },
];

function sizeOf(shape) {
  return shape.size;
}

let total = 0;
for (const shape of shapes) {
  for (let i = 0; i < 20; i++) {
    total += sizeOf(shape);
  }
}
console.log(total);`,
  },
  {
    title: "A broken assumption",
    summary: "Optimised code trusts a constant field, and then it changes.",
    view: "caches",
    code: `const config = { scale: 2 };

function scaled(n) {
  return n * config.scale;
}

%PrepareFunctionForOptimization(scaled);
scaled(1);
%OptimizeFunctionOnNextCall(scaled);
scaled(2);
config.scale = 3;
console.log(%ActiveTierIsTurbofan(scaled));`,
  },
  {
    title: "The price of a field",
    summary: "Two TypeScript classes, one word apart, side by side.",
    view: "cost",
    code: particle("x: number;"),
    second: particle("declare x: number;"),
  },
];
