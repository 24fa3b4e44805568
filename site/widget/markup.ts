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
  /** Why the page does not hold the code that its author wrote. */
  readonly mistake?: string;
  /** What the author wrote that is passed over. */
  readonly slip?: string;
}

const ROLES = ["setup", "question", "choice", "explanation", "task", "goal", "hint", "solution"]
  .map((role) => `shape-lab [data-${role}]`)
  .join();

/** What highlighters add to a block: line numbers, and a button that copies. */
const FURNITURE = ["button", ".ln", ".lnt", ".lineno", ".linenos", ".gutter", "[style*='user-select:none']"].join();

const TYPESCRIPT = ["ts", "typescript"]
  .map((name) => `.language-${name}, .highlight-${name}, .sourceCode.${name}, [data-language=${name}]`)
  .join();

/** The tags that editors and highlighters put in code. */
const DRESSING =
  /^(a|b|br|code|del|div|em|font|i|ins|li|mark|ol|p|pre|script|span|strong|table|tbody|td|tr|u|var|wbr|\w+(-[a-z]+)+)$/;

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
  if (!(node instanceof Element) || node.matches(`${ROLES}, ${FURNITURE}`)) return "";
  if (node.matches("br")) return "\n";
  return contentOf(node).replace(/\n?$/, node.matches("div, p") ? "\n" : "$&");
}

const contentOf = (element: Element): string => Array.from(element.childNodes, textOf).join("");

export function codeOf(element: Element): string {
  return (element.hasAttribute("data-exact") ? unixLines : dedent)(contentOf(element));
}

/** Leaves out what stands in a hint, a question or the like, and in a highlighter's furniture. */
function elementsIn(parent: Element): Element[] {
  return [...parent.children].flatMap((child) =>
    child.matches(FURNITURE) && !child.matches(ROLES)
      ? []
      : [child, ...(child.matches(ROLES) ? [] : elementsIn(child))],
  );
}

/** HTML reads the `<` of `i<n` or `Array<number>` as the start of a tag, and takes what follows out of the text. */
function findLostCode(block: Element): string | undefined {
  const tag = elementsIn(block).find(
    (element) =>
      !element.matches(ROLES) &&
      !(DRESSING.test(element.localName) && element.getAttributeNames().every((name) => /^[a-z_][\w:-]*$/.test(name))),
  );
  return tag && `The page read “<${tag.localName}” as a tag, so some of the code is missing. In HTML, write < as &lt;.`;
}

/** A paragraph cannot hold a <pre>, so HTML ends it there, and the element with it. */
function findLostBlock(host: Element): string | undefined {
  const isCutShort = !host.nextSibling && !host.textContent.trim() && !host.matches("[code], [src]");
  if (!isCutShort || !host.parentElement?.matches("p:has(+ pre)")) return undefined;
  return "The <shape-lab> is in a <p>, which cannot hold its <pre>. In Markdown, put its opening tag alone on a line.";
}

export function readMarkup(host: Element): Markup {
  // Markdown generators wrap a block in a <div> or two, and choices in a list.
  const elements = elementsIn(host);
  const all = (role: string): Element[] => elements.filter((element) => element.hasAttribute(`data-${role}`));
  const [pre, another] = elements.filter(
    (element) => element.matches("pre") && !element.matches(ROLES) && codeOf(element),
  );
  // Where an attribute gives the code, the element may hold anything for readers without JavaScript.
  const blocks = [...(host.matches("[code], [src]") ? [] : [pre ?? host]), ...all("setup"), ...all("solution")];
  const [question] = all("question");
  const choices = all("choice");
  const [task] = all("task");
  const [solution] = all("solution");
  const goals = all("goal").map((goal) => ({
    goal: goal.getAttribute("data-goal") ?? "",
    label: goal.textContent.trim(),
  }));
  return {
    code: codeOf(pre ?? host),
    setup: all("setup").map(codeOf).join("\n"),
    typescript: host.querySelector(TYPESCRIPT) !== null,
    prediction: question && {
      question,
      choices,
      correct: choices.findIndex((choice) => choice.matches("[data-correct]:not([data-correct=false])")),
      explanation: all("explanation")[0],
    },
    exercise:
      task || goals.length > 0
        ? { task, goals, hints: all("hint"), solution: solution && codeOf(solution) }
        : undefined,
    mistake: blocks.map(findLostCode).find(Boolean) ?? findLostBlock(host),
    slip: another && "Only the first <pre> is the program. Give another one a role, such as data-setup.",
  };
}
