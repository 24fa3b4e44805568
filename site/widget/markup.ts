// Reads what an author wrote inside <shape-lab>.

export interface Prediction {
  readonly question: Element;
  readonly choices: readonly Element[];
  /** The index of the right choice, or -1 if the author marked none. */
  readonly correct: number;
  readonly explanation?: Element;
}

export interface Exercise {
  readonly task?: Element;
  readonly goals: readonly { readonly goal: string; readonly label: string }[];
  readonly hints: readonly Element[];
  readonly solution?: string;
}

export interface Markup {
  readonly code: string;
  readonly setup: string;
  readonly typescript: boolean;
  readonly prediction?: Prediction;
  readonly exercise?: Exercise;
}

export function unixLines(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** Removes the blank lines around a text, and the indentation that all its lines share. */
export function dedent(text: string): string {
  const lines = unixLines(text)
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split("\n");
  const indent = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return lines.map((line) => line.slice(indent)).join("\n");
}

export function readMarkup(host: Element): Markup {
  const all = (role: string): Element[] => [...host.querySelectorAll(`:scope > [data-${role}]`)];
  const codeOf = (element?: Element): string => dedent(element?.textContent ?? "");
  // Markdown generators wrap a block in a <div> or two; a <pre> inside a hint or a question is not the program.
  const block = [...host.querySelectorAll("pre")].find(
    (pre) => !pre.closest(ROLES.map((role) => `shape-lab > [data-${role}]`).join()),
  );
  const [question] = all("question");
  const choices = all("choice");
  const [task] = all("task");
  const [solution] = all("solution");
  const goals = all("goal").map((goal) => ({
    goal: goal.getAttribute("data-goal") ?? "",
    label: goal.textContent.trim(),
  }));
  return {
    code: codeOf(block),
    setup: all("setup").map(codeOf).join("\n"),
    typescript: host.querySelector(".language-ts, .language-typescript") !== null,
    prediction: question && {
      question,
      choices,
      correct: choices.findIndex((choice) => choice.hasAttribute("data-correct")),
      explanation: all("explanation")[0],
    },
    exercise:
      task || goals.length > 0
        ? { task, goals, hints: all("hint"), solution: solution && codeOf(solution) }
        : undefined,
  };
}

const ROLES = ["setup", "question", "choice", "explanation", "task", "hint", "solution"];
