// Saves and restores the reader's answers. Each is stored alone, under the lesson's address and the activity's name,
// and a choice is stored as its text. So editing or reordering a lesson loses nothing, and nor does a second tab.

import type { ShapeLabElement as Lab } from "../widget/define.ts";
import { migrate } from "../work/migration.ts";
import { all, pageAddress, siteRoot } from "./site.ts";
import { load, save } from "./storage.ts";

type Field = "done" | "choice";

const FORMAT = 1;

// Courses on one host share its storage, so the key holds the whole path.
const placeOf = (address: string, id: string): string => `${siteRoot.pathname}${address}#${id}`;

const keyOf = (address: string, id: string, field: Field): string =>
  `shapelab:progress:${FORMAT}:${placeOf(address, id)}:${field}`;

const recall = (id: string, field: Field): string | undefined => load(keyOf(pageAddress, id, field));

/** One warning serves the page. It stands under the latest answer. */
function warnOfLoss(id: string): void {
  const warning = document.querySelector(".unsaved") ?? document.createElement("p");
  const textContent = "Your progress is not being saved: this browser's storage is blocked or full.";
  document.getElementById(id)?.after(Object.assign(warning, { className: "unsaved", role: "status", textContent }));
}

function record(id: string, field: Field, value = "yes"): void {
  if (!save(keyOf(pageAddress, id, field), value)) warnOfLoss(id);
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

/** The widget itself keeps the code, under this name. */
function trackExercise(lab: HTMLElement): void {
  lab.setAttribute("saves", placeOf(pageAddress, lab.id));
  lab.addEventListener("shapelab-solved", () => record(lab.id, "done"));
}

export function trackProgress(): void {
  showProgress();
  // Another tab may have moved on, or this page may come back from the browser's history.
  addEventListener("storage", showProgress);
  addEventListener("pageshow", showProgress);
  void migrate(siteRoot.pathname);
  all(".quiz").forEach(trackQuiz);
  all("shape-lab:has([data-task])").forEach(trackExercise);
  customElements.whenDefined("shape-lab").then(() => {
    all<Lab>("shape-lab:has([data-question])").forEach(trackPrediction);
  });
}
