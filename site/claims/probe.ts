// Asks a question of a running program, in a way that the program cannot answer for itself.
//
// The asking function is made at the end of the set-up code, from built-ins that the program has not yet had the chance
// to replace. It prints named sections, between marks that the program can neither guess nor overhear.

import type { Fault, Program, Runner } from "./program.ts";
import type { Need } from "./subjects.ts";

/** Its JavaScript sees the subject in `it`, and the names that `askingFunction` declares. */
export interface Question {
  readonly needs: readonly Need[];
  /** Statements that print the section "answer". None of the program's code may run inside it. */
  readonly probe: string;
  readonly traced?: boolean;
}

export interface Asking {
  /** The expression for `it`. */
  readonly subject: string;
  /** The expression for `key`, the second thing that a question may be about. */
  readonly key?: string;
  /** An expression to show beside the subject. */
  readonly expected?: string;
  readonly afterLine?: number;
  readonly afterCode?: string;
}

export interface Reply {
  readonly answer?: string;
  /** The words of the need that the subject failed. */
  readonly refusal?: string;
  /** The subject and the expected value, as the console shows them. */
  readonly actual?: string;
  readonly expected?: string;
  readonly fault?: Fault;
}

const BUILT_INS = {
  log: "console.log",
  dir: "console.dir",
  stringify: "JSON.stringify",
  is: "Object.is",
  isArray: "Array.isArray",
  ownProperty: "Object.getOwnPropertyDescriptor",
  apply: "Reflect.apply",
  sourceOf: "Function.prototype.toString",
};

function askingFunction({ needs, probe }: Question, mark: string, expected?: string): string {
  const refusals = needs.map(([test, words]) => `if (!(${test})) print("refusal", ${JSON.stringify(words)}); else`);
  const builtIns = Object.values(BUILT_INS).map((name) => `globalThis.${name}`);
  return `((${Object.keys(BUILT_INS)}) => {
    "use strict";
    const section = (name, fill) => { log("${mark}" + name); fill(); log("${mark}"); };
    const print = (name, text) => section(name, () => log(text));
    const show = (name, value) => section(name, () => dir(value, { depth: 8 }));
    const isObject = (value) => typeof value === "function" || (typeof value === "object" && value !== null);
    const every = (list, test) => {
      for (let i = 0; i < list.length; i++) if (!test(list[i])) return false;
      return true;
    };
    let isAsked = false;
    return (it, key) => {
      if (isAsked) return;
      isAsked = true;
      ${refusals.join(" ")} { ${probe} }
      show("actual", it);
      ${expected === undefined ? "" : `show("expected", ${expected});`}
    };
  })(${builtIns})`;
}

const secret = (): string => `_${Math.random().toString(36).slice(2)}`;

/** Each question has a run of its own, because asking may disturb what another would look at. */
export async function ask(run: Runner, program: Program, question: Question, asking: Asking): Promise<Reply> {
  const { subject, key = "0", expected, afterLine, afterCode = "" } = asking;
  const [name, mark] = [secret(), `${secret()}:`];
  const lines = program.code.split("\n");
  if (afterLine !== undefined && (afterLine < 1 || afterLine > lines.length)) {
    return { fault: { message: `there is no line ${afterLine}` } };
  }
  lines.splice(afterLine ?? lines.length, 0, `;{ ${afterCode}\n;${name}((${subject}), (${key})); }`);
  const { output, fault } = await run({
    ...program,
    setup: `${program.setup ?? ""}\n;const ${name} = ${askingFunction(question, mark, expected)};`,
    code: lines.join("\n"),
    traced: question.traced ?? false,
  });
  const sections = output.matchAll(new RegExp(`${mark}(\\w+)\n(.*?)${mark}\n`, "gs"));
  return { ...Object.fromEntries([...sections].map(([, section, text]) => [section, text.trim()])), fault };
}
