// The iframe page: one widget, made from the fragment. It writes to its parent, and listens to no one.

import "../widget/define.ts";
import "./frame.css";
import { load, save } from "../reader/storage.ts";
import { keepLinkSeed, openLink } from "../widget/share/build-element.ts";
import { readFragment } from "../widget/share/link.ts";
import { adoptPageSite } from "../widget/site.ts";
import { messageOf } from "../widget/words.ts";
import { choiceKey, savesFor } from "../work/frame.ts";
import { migrate } from "../work/migration.ts";

function widgetFor(settings: URLSearchParams): HTMLElement {
  const widget = openLink(settings);
  keepLinkSeed(widget);
  widget.saves = savesFor(settings);
  // A choice is kept as its text. A prediction with no choices has the empty one.
  const choices = settings.has("choice") ? settings.getAll("choice") : [""];
  const saved = choices.indexOf(load(choiceKey(settings)) as string);
  if (saved >= 0) widget.answer ??= saved;
  widget.addEventListener("shapelab-answer", ({ detail }) => save(choiceKey(settings), choices[detail.choice]));
  // The parent may be any course's page, and it learns only what the student typed into it.
  widget.addEventListener("shapelab-solved", ({ detail }) =>
    parent.postMessage({ subject: "shapelab.solved", ...detail }, "*"),
  );
  return widget;
}

function complaint(text: string): HTMLElement {
  return Object.assign(document.createElement("p"), { role: "alert", textContent: text });
}

const site = adoptPageSite();
const main = document.body.appendChild(document.createElement("main"));
const heading = Object.assign(document.createElement("h1"), { textContent: document.title });

async function show(): Promise<void> {
  const fragment = location.hash;
  await migrate(site.pathname);
  const content = await readFragment(fragment).then(widgetFor, (error) =>
    complaint(fragment ? messageOf(error) : "This page shows the program in its link, and this link has none."),
  );
  if (fragment === location.hash) main.replaceChildren(heading, content);
}

main.classList.toggle("alone", parent === window);
new ResizeObserver(() => {
  const height = Math.ceil(main.getBoundingClientRect().height);
  for (const subject of ["shapelab.resize", "lti.frameResize"]) parent.postMessage({ subject, height }, "*");
}).observe(main);
addEventListener("hashchange", show);
void show();
