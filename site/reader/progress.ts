// Saves and restores the reader's answers, and shows how far they have come.

import type { ShapeLabElement as Lab } from "../widget/define.ts";
import { migrate } from "../work/migration.ts";
import { type Answer, ledger, placeOf } from "./ledger.ts";
import { all, pageAddress, siteRoot } from "./site.ts";

const activityOf = ({ id }: Element): string => `${pageAddress}#${id}`;

/** One warning serves the page. It stands under the latest answer. */
function warnOfLoss(box: Element): void {
  const warning = document.querySelector(".unsaved") ?? document.createElement("p");
  const textContent = "Your progress is not being saved: this browser's storage is blocked or full.";
  box.after(Object.assign(warning, { className: "unsaved", role: "status", textContent }));
}

function record(box: Element, answer: Answer): void {
  if (!ledger.record(activityOf(box), answer)) warnOfLoss(box);
  if (answer.done) showProgress();
}

function showProgress(): void {
  let started = false;
  for (const element of all("[data-lesson]")) {
    const { lesson = "", activities } = element.dataset;
    const ids = activities ? activities.split(" ") : [];
    const done = ids.filter((id) => ledger.isDone(`${lesson}#${id}`)).length;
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
    input.checked ||= ledger.isChosen(activityOf(quiz), input.value);
    input.addEventListener("change", () => {
      record(quiz, { choice: input.value, done: input.closest("[data-correct]") !== null });
    });
  }
}

/** A wrong prediction counts as done: making it is the point. */
function trackPrediction(lab: Lab): void {
  const keys = all("[data-choice]", lab).map((choice) => choice.dataset.key ?? "");
  const saved = keys.findIndex((key) => ledger.isChosen(activityOf(lab), key));
  if (saved >= 0) lab.answer = saved;
  lab.addEventListener("shapelab-answer", ({ detail }) => record(lab, { choice: keys[detail.choice], done: true }));
}

/** The widget itself keeps the code in this browser. A platform takes a copy, for the student's other computers. */
function trackExercise(lab: Lab): void {
  lab.setAttribute("saves", placeOf(activityOf(lab)));
  lab.addEventListener("shapelab-edit", ({ detail }) => record(lab, { code: detail.code }));
  lab.addEventListener("shapelab-solved", () => record(lab, { done: true }));
}

export function trackProgress(): void {
  showProgress();
  // Another tab may have moved on, or this page may come back from the browser's history.
  addEventListener("storage", showProgress);
  addEventListener("pageshow", showProgress);
  void migrate(siteRoot.pathname);
  all(".quiz").forEach(trackQuiz);
  all<Lab>("shape-lab:has([data-task])").forEach(trackExercise);
  customElements.whenDefined("shape-lab").then(() => {
    all<Lab>("shape-lab:has([data-question])").forEach(trackPrediction);
  });
}
