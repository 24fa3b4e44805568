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

const ROLES = ["setup", "question", "choice", "explanation", "task", "goal", "hint", "solution"]
  .map((role) => `shape-lab > [data-${role}]`)
  .join();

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

/** The text as it is laid out: a <br> ends a line, and so does the block that some editors make of each line. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches(ROLES)) return "";
  if (node.matches("br")) return "\n";
  return contentOf(node).replace(/\n?$/, node.matches("div, p") ? "\n" : "$&");
}

const contentOf = (element: Element): string => Array.from(element.childNodes, textOf).join("");

export function codeOf(element: Element): string {
  return (element.hasAttribute("data-exact") ? unixLines : dedent)(contentOf(element));
}

export function readMarkup(host: Element): Markup {
  const all = (role: string): Element[] => [...host.querySelectorAll(`:scope > [data-${role}]`)];
  // Markdown generators wrap a block in a <div> or two; a <pre> inside a hint or a question is not the program.
  const block = [...host.querySelectorAll("pre")].find((pre) => !pre.closest(ROLES)) ?? host;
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
