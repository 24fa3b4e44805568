// The iframe page: one widget, made from the fragment. It writes to its parent, and listens to no one.

import "../widget/define.ts";
import "./frame.css";
import { load, save } from "../reader/storage.ts";
import { buildElement } from "../widget/share/build-element.ts";
import { readFragment } from "../widget/share/link.ts";
import { siteRoot } from "../widget/site.ts";
import { messageOf } from "../widget/words.ts";

function widgetFor(settings: URLSearchParams, fragment: string): HTMLElement {
  const [codeKey, choiceKey] = ["code", "choice"].map((what) => `shapelab:frame-${what}:1:${fragment}`);
  const widget = buildElement(settings);
  widget.code = settings.get("code");
  widget.lessons = document.body.dataset.lessons ?? null;
  widget.value = load(codeKey) ?? settings.get("answer") ?? widget.value;
  const choice = load(choiceKey);
  if (choice !== undefined) widget.answer = Number(choice);
  widget.addEventListener("shapelab-edit", ({ detail }) => save(codeKey, detail.code));
  widget.addEventListener("shapelab-answer", ({ detail }) => save(choiceKey, String(detail.choice)));
  // The parent may be any course's page, and it learns only what the student typed into it.
  widget.addEventListener("shapelab-solved", ({ detail }) =>
    parent.postMessage({ subject: "shapelab.solved", ...detail }, "*"),
  );
  return widget;
}

function complaint(text: string): HTMLElement {
  return Object.assign(document.createElement("p"), { role: "alert", textContent: text });
}

const main = document.body.appendChild(document.createElement("main"));
const heading = Object.assign(document.createElement("h1"), { textContent: document.title });

async function show(): Promise<void> {
  const fragment = location.hash;
  const content = await readFragment(fragment).then(
    (settings) => widgetFor(settings, fragment),
    (error) =>
      complaint(fragment ? messageOf(error) : "This page shows the program in its link, and this link has none."),
  );
  if (fragment === location.hash) main.replaceChildren(heading, content);
}

siteRoot.value = new URL("..", location.href).href;
main.classList.toggle("alone", parent === window);
new ResizeObserver(() => {
  const height = Math.ceil(main.getBoundingClientRect().height);
  for (const subject of ["shapelab.resize", "lti.frameResize"]) parent.postMessage({ subject, height }, "*");
}).observe(main);
addEventListener("hashchange", show);
void show();
