// Other right answers to our exercises, which their goals must accept. Wrong ones are in the lessons, as `wrong` fences.
import type { Document } from "../../site/builder/document.ts";
import type { Example } from "../../site/builder/example.ts";
import { Trial } from "../../site/claims/check.ts";
import type { Program, Runner } from "../../site/claims/program.ts";

/** By exercise. Each takes the place of the starting code's function or class of the same name. */
export const RIGHT_ANSWERS: Readonly<Record<string, readonly string[]>> = {
  "fits-smi": [
    "function fitsSmi(n) { return Number.isInteger(n) && n >= -(2 ** 31) && n < 2 ** 31 && !Object.is(n, -0); }",
    "const fitsSmi = (n) => (n | 0) === n && 1 / n !== -Infinity;",
    "function fitsSmi(n) { return Object.is(new Int32Array([n])[0], n); }",
  ],
  "read-exponent": [
    "function exponentBits(n) { double[0] = n; return (halves[1] << 1) >>> 21; }",
    "function exponentBits(n) { double[0] = Math.abs(n); return Math.floor(halves[1] / 2 ** 20) % 2048; }",
    'function exponentBits(n) { double[0] = n; return parseInt(halves[1].toString(2).padStart(32, "0").slice(1, 12), 2); }',
  ],
  "one-map": [
    "function makeUser(name, email) { return { name, email }; }",
    'const makeUser = (name, email) => ({ email: email || "", name });',
    "function makeUser(name, email) { if (email) return { name, email }; return { name, email: undefined }; }",
    "function makeUser(name, email) { return new User(name, email); } function User(n, e) { this.name = n; this.email = e; }",
  ],
  "toy-tree": [
    `function addKey(map, key) {
      let child = map.next.get(key);
      if (!child) map.next.set(key, (child = { keys: map.keys.concat(key), next: new Map() }));
      return child;
    }`,
    `const addKey = (map, key) =>
      map.next.get(key) ?? map.next.set(key, { next: new Map(), keys: [...map.keys, key], parent: map }).get(key);`,
  ],
  "match-attributes": [
    'function restore(id) { return Object.defineProperty({}, "id", { value: id, writable: true, enumerable: true, configurable: true }); }',
    "function restore(id) { const item = {}; item.id = id; return item; }",
    "const restore = (id) => Object.assign({}, { id });",
  ],
  "no-overflow": [
    'const makeRequest = (url, retries) => ({ done: false, timeout: 30, retries, method: "GET", url });',
    `function makeRequest(url, retries) {
      const request = { url, method: null, retries, timeout: 0, done: false };
      request.method = "GET";
      request.timeout = 30;
      return request;
    }`,
    `function makeRequest(url, retries) { return new Fetch(url, retries); }
    class Fetch { method = "GET"; timeout = 30; done = false; constructor(u, r) { this.url = u; this.retries = r; } }`,
  ],
  "late-field": [
    "class Job { result; constructor(id) { this.id = id; } finish(result) { this.result = result; return this; } }",
    'class Job { constructor(id) { this.result = ""; this.id = id; } finish(result) { this.result = result; return this; } }',
    `class Job {
      #result = null;
      constructor(id) { this.id = id; }
      get result() { return this.#result; }
      finish(result) { this.#result = result; return this; }
    }`,
  ],
  "log-out": [
    "function logOut(session) { session.token = undefined; return session; }",
    'const logOut = (session) => Object.assign(session, { token: "" });',
    "function logOut(session) { session.token = 0; return session; }",
  ],
  "keep-double": [
    `class Runner {
      declare best: number;
      constructor() { this.best = Infinity; }
      record(time: number) { this.best = Math.min(this.best, time); return this; }
    }`,
    `class Runner {
      declare best?: number;
      record(time: number) { if (this.best === undefined || time < this.best) this.best = time; return this; }
    }`,
    "class Runner { best = NaN; record(time) { if (!(time >= this.best)) this.best = time; return this; } }",
    "class Runner { best = -1; record(time) { if (this.best < 0 || time < this.best) this.best = time; return this; } }",
  ],
  "born-double": [
    "function makeTimer(name) { return { name, elapsed: -0 }; }",
    "function makeTimer(name) { const timer = { name, elapsed: NaN }; timer.elapsed = 0; return timer; }",
    "function makeTimer(name) { const timer = {}; timer.name = name; timer.elapsed = 0.5; timer.elapsed -= 0.5; return timer; }",
  ],
  "raw-doubles": [
    "const parse = (texts) => texts.map(parseFloat);",
    'function parse(texts) { return texts.map((text) => (text === "" ? -Infinity : +text)); }',
    "function parse(texts) { const all = []; texts.forEach((text) => all.push(text ? Number(text) : NaN)); return all; }",
  ],
  "remove-item": [
    "function remove(tasks, index) { for (let i = index + 1; i < tasks.length; i++) tasks[i - 1] = tasks[i]; tasks.pop(); }",
    "function remove(tasks, index) { tasks.copyWithin(index, index + 1); tasks.length -= 1; }",
    "const remove = (list, at) => list.splice(at, 1)[0];",
  ],
  "one-site": [
    "const makeEvent = (time, details) => ({ details: { ...details }, time });",
    "function makeEvent(time, details) { return { time, kind: Object.keys(details)[0], details }; }",
    "function makeEvent(time, details) { return new Moment(time, details); } function Moment(t, d) { this.time = t; this.details = d; }",
  ],
  "stay-optimised": [
    "const makeOrder = (price, discount) => ({ discount: discount ?? 0, price });",
    "function makeOrder(price, discount) { const order = { price }; order.discount = discount || 0; return order; }",
    "function makeOrder(price, discount) { return discount ? { price, discount } : { price, discount: 0 }; }",
  ],
  "clean-up": [
    `const makeShip = (name, target) => ({ name, target, fuel: 99.5 });
    function dock(ship) { ship.target = undefined; return ship; }`,
    `function makeShip(name, target) { const ship = { name, fuel: NaN, target: "" }; if (target) ship.target = target; ship.fuel = 99.5; return ship; }
    const dock = (ship) => Object.assign(ship, { target: "" });`,
  ],
};

/** The whole program, as the reader would leave it. */
function withAnswer(starter: string, answer: string): string {
  const topLevel = /^(?:function|class) (\w+).*\n(?: .*\n|\n)*\}/gm;
  const isReplaced = (name: string): boolean => new RegExp(`\\b(function|class|const) ${name}\\b`).test(answer);
  return `${answer}\n${starter.replace(topLevel, (text, name) => (isReplaced(name) ? "" : text))}`;
}

export const exercisesOf = ({ examples }: Document): Example[] => examples.filter(({ goals }) => goals.length > 0);

/** Reports each goal that a right answer, or the lesson's own solution, misses in that profile. */
export async function checkRightAnswers(run: Runner, lesson: Document, profile: Program["profile"]): Promise<void> {
  for (const { attributes, program, goals, solution } of exercisesOf(lesson)) {
    const others = RIGHT_ANSWERS[attributes.id].map((answer) => withAnswer(program.code, answer));
    const claims = goals.map(({ claim }) => claim);
    for (const [index, code] of [solution?.code ?? "", ...others].entries()) {
      const trial = new Trial(run, { ...program, code, profile }, claims);
      for (const { line, claim } of goals) {
        const failure = await trial.failure(claim);
        if (failure) lesson.report(line, `right answer ${index} is refused on ${profile}. ${failure}`);
      }
    }
  }
}
