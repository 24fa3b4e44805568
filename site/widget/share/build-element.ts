// Turns a link's settings into a <shape-lab>. Every value becomes an attribute or a text node, and never markup.

/** A link cannot name a file to fetch or a site to link to. */
export const LINK_ATTRIBUTES = [
  "language",
  "assign-fields",
  "profile",
  "views",
  "view",
  "step",
  "max-steps",
  "readonly",
  "theme",
] as const;

export const CODE_CHILDREN = ["setup", "solution"] as const;
export const PROSE_CHILDREN = ["question", "choice", "explanation", "task", "hint"] as const;

/** Sets the text between backticks as code. */
function prose(owner: Document, text: string): (string | Node)[] {
  return text
    .split("`")
    .map((piece, index) => (index % 2 ? Object.assign(owner.createElement("code"), { textContent: piece }) : piece));
}

/** The element, with all but its program. */
export function buildElement(
  settings: URLSearchParams,
  owner: Document = document,
): HTMLElementTagNameMap["shape-lab"] {
  const element = owner.createElement("shape-lab");
  const add = (tag: string, role: string, content: (string | Node)[], value = ""): HTMLElement => {
    const child = element.appendChild(owner.createElement(tag));
    child.setAttribute(`data-${role}`, value);
    child.hidden = !["question", "choice", "task"].includes(role);
    child.append(...content);
    return child;
  };
  for (const name of LINK_ATTRIBUTES) {
    const value = settings.get(name);
    if (value !== null) element.setAttribute(name, value);
  }
  for (const role of CODE_CHILDREN) for (const code of settings.getAll(role)) add("pre", role, [code]);
  for (const role of PROSE_CHILDREN) {
    settings.getAll(role).forEach((text, index) => {
      const child = add("p", role, prose(owner, text));
      child.toggleAttribute("data-correct", role === "choice" && settings.get("correct") === String(index));
    });
  }
  const labels = settings.getAll("label");
  for (const [index, goal] of settings.getAll("goal").entries()) add("p", "goal", [labels[index] ?? ""], goal);
  return element;
}
