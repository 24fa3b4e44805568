// The page that a learning platform launches. It holds the session while the course's pages come and go in its frame.

import "../pages/styles/base.css";
import "./launch.css";
import { placeOf } from "../reader/ledger.ts";
import { all, siteRoot } from "../reader/site.ts";
import { namedPlace } from "../work/place.ts";
import { find, newId, write } from "../work/store.ts";
import { newVersion } from "../work/versions.ts";
import { Gradebook, type Standing } from "./gradebook.ts";
import { activityKey } from "./marks.ts";
import { Session } from "./session.ts";
import type { Syllabus } from "./syllabus.ts";

const syllabus: Syllabus = JSON.parse(document.body.dataset.syllabus ?? "");
const [bar] = all(".standing");
const [message] = all("p", bar);
const [retry] = all("button", bar);
const [frame] = all<HTMLIFrameElement>("iframe");

function tell(text: string, isWarning: boolean, onRetry?: () => void): void {
  if (message.textContent !== text) message.textContent = text;
  bar.classList.toggle("warning", isWarning);
  retry.hidden = !onRetry;
  retry.onclick = onRetry ?? null;
}

const KEPT_IN = {
  platform: "Saved in the platform.",
  browser: "The platform has not saved your latest work. This browser keeps it, and sends it when the platform allows.",
  page: "Neither the platform nor this browser has saved your latest work. Keep this page open, and try again.",
};

function describe({ done, total, keptIn, leftOut }: Standing, counts: boolean): string {
  const exercises = leftOut === 1 ? "one exercise" : `${leftOut} exercises`;
  return [
    `${done} of ${total} done.`,
    counts || keptIn !== "platform"
      ? KEPT_IN[keptIn]
      : "The platform opened this as a preview or review, so new work may not count.",
    leftOut > 0 && `The platform has no room for your code of ${exercises}, which stays in this browser only.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Code that was typed on another computer joins this browser's versions. */
async function restoreCode({ marks }: Gradebook): Promise<void> {
  for (const { title, activities } of syllabus) {
    for (const activity of activities) {
      const { code, time = 0 } = marks[activityKey(activity)]?.draft ?? {};
      if (typeof code !== "string") continue;
      const place = namedPlace(placeOf(activity));
      const [latest] = await find(place.names);
      if (time * 1000 > (latest?.time ?? 0)) await write([{ ...newVersion(place, title, code), time: time * 1000 }]);
    }
  }
}

/** A page of the course stays in the frame, where its answers count. Anything else opens beside it. */
function aimLink(event: Event): void {
  const link = event.composedPath().find((node): node is HTMLAnchorElement => (node as Element).localName === "a");
  if (link?.href)
    link.target = link.href.startsWith(siteRoot.href) && link.pathname.endsWith("/index.html") ? "_self" : "_blank";
}

function followPages(gradebook: Gradebook): void {
  frame.addEventListener("load", () => {
    const address = frame.contentDocument?.documentElement.dataset.address;
    const lesson = syllabus.find(({ name }) => name === address);
    if (!lesson) return;
    gradebook.place = activityKey(lesson.name);
    if (lesson.activities.includes(lesson.name)) gradebook.record(lesson.name, { done: true });
    else gradebook.sendAfter(0);
  });
}

function open(reader: string, href = "index.html"): void {
  frame.dataset.reader = reader;
  frame.addEventListener("load", () => frame.contentDocument?.addEventListener("click", aimLink, true));
  frame.contentWindow?.location.replace(new URL(href, siteRoot));
  frame.hidden = false;
}

async function launch(session: Session): Promise<void> {
  const student = session.get("cmi.core.student_id");
  if (student === undefined) {
    return tell("The platform did not start a session. Leave the course, and open it again.", true, () =>
      location.reload(),
    );
  }
  // A guest's work is kept apart from every other guest's.
  const reader = student ? `student:${student}` : newId();
  document.documentElement.dataset.reader = reader;
  const counts = !["browse", "review"].includes(session.get("cmi.core.lesson_mode") ?? "");
  const activities = syllabus.flatMap((lesson) => lesson.activities);
  const gradebook: Gradebook = new Gradebook(session, activities, (standing) => {
    const isRefused = standing.keptIn !== "platform";
    tell(describe(standing, counts), isRefused || !counts, isRefused ? () => gradebook.send() : undefined);
  });
  gradebook.send();
  addEventListener("pagehide", () => gradebook.finish());
  // The session ended when the page was left.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  await restoreCode(gradebook);
  Object.assign(frame, { ledger: gradebook });
  followPages(gradebook);
  open(reader, syllabus.find(({ name }) => activityKey(name) === gradebook.place)?.href);
}

const session = Session.open();
if (session) {
  void launch(session);
} else {
  tell("No learning platform opened this course, so your work is not being saved.", true);
  open(newId());
}
