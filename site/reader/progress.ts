// Saves and restores the reader's answers. Each is stored alone, under the lesson's address and the activity's name,
// and a choice is stored as its text. So editing or reordering a lesson loses nothing, and nor does a second tab.

import type { ShapeLabElement as Lab } from "../widget/define.ts";
import { all, pageAddress, siteRoot } from "./site.ts";
import { load, save } from "./storage.ts";

type Field = "done" | "choice" | "code";

const FORMAT = 1;

// Courses on one host share its storage, so the key holds the whole path.
const keyOf = (address: string, id: string, field: Field): string =>
  `shapelab:progress:${FORMAT}:${siteRoot.pathname}${address}#${id}:${field}`;

const recall = (id: string, field: Field): string | undefined => load(keyOf(pageAddress, id, field));

function record(id: string, field: Field, value = "yes"): void {
  save(keyOf(pageAddress, id, field), value);
  if (field === "done") showProgress();
}

function showProgress(): void {
  let started = false;
  for (const element of all("[data-lesson]")) {
    const { lesson = "", activities } = element.dataset;
    const ids = activities ? activities.split(" ") : [];
    const done = ids.filter((id) => load(keyOf(lesson, id, "done"))).length;
    const finished = done > 0 && done === ids.length;
    started ||= done > 0;
    element.toggleAttribute("data-finished", finished);
    element.style.setProperty("--progress", String(done / (ids.length || 1)));
    const tally = element.querySelector(".tally");
    if (tally) tally.textContent = finished ? "Finished" : done > 0 ? `${done} of ${ids.length} done` : "";
  }
  const button = document.querySelector<HTMLAnchorElement>("#continue");
  const next = document.querySelector<HTMLAnchorElement>(".outline li:not([data-finished]) a");
  if (started && button && next) {
    button.href = next.href;
    button.textContent = `Continue: ${next.textContent}`;
  }
}

function trackQuiz(quiz: HTMLElement): void {
  for (const input of all<HTMLInputElement>("input", quiz)) {
    input.checked ||= input.value === recall(quiz.id, "choice");
    input.addEventListener("change", () => {
      record(quiz.id, "choice", input.value);
      if (input.closest("[data-correct]")) record(quiz.id, "done");
    });
  }
}

/** A wrong prediction counts as done: making it is the point. */
function trackPrediction(lab: Lab): void {
  const keys = all("[data-choice]", lab).map((choice) => choice.dataset.key);
  const saved = keys.indexOf(recall(lab.id, "choice"));
  if (saved >= 0) lab.answer = saved;
  lab.addEventListener("shapelab-answer", ({ detail }) => {
    record(lab.id, "choice", keys[detail.choice]);
    record(lab.id, "done");
  });
}

function trackExercise(lab: Lab): void {
  const saved = recall(lab.id, "code");
  if (saved !== undefined) lab.value = saved;
  lab.addEventListener("shapelab-edit", ({ detail }) => record(lab.id, "code", detail.code));
  lab.addEventListener("shapelab-solved", () => record(lab.id, "done"));
}

export function trackProgress(): void {
  showProgress();
  // Another tab may have moved on, or this page may come back from the browser's history.
  addEventListener("storage", showProgress);
  addEventListener("pageshow", showProgress);
  all(".quiz").forEach(trackQuiz);
  customElements.whenDefined("shape-lab").then(() => {
    all<Lab>("shape-lab:has([data-question])").forEach(trackPrediction);
    all<Lab>("shape-lab:has([data-task])").forEach(trackExercise);
  });
}
