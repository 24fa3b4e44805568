// What the launch page knows of a course: its lessons, and what there is to do in each.

import { basename } from "node:path";
import type { Course } from "../builder/course.ts";
import type { Document } from "../builder/document.ts";
import { hrefTo } from "../builder/links.ts";
import { activitiesOf } from "../builder/parts.ts";
import { activityKey, MAX_ACTIVITIES } from "./marks.ts";

export type Syllabus = readonly {
  /** The address that its progress is saved under. */
  readonly name: string;
  readonly title: string;
  readonly href: string;
  /** Each is `NAME#ID`. A lesson with nothing to answer is itself the activity, and is done once it is opened. */
  readonly activities: readonly string[];
}[];

function activitiesIn({ firstAddress, parts }: Document): string[] {
  const activities = activitiesOf(parts).map(({ id }) => `${firstAddress}#${id}`);
  return activities.length > 0 ? activities : [firstAddress];
}

export const syllabusOf = ({ lessons }: Course): Syllabus =>
  lessons.map((lesson) => ({
    name: lesson.firstAddress,
    title: lesson.title,
    href: `${hrefTo("", lesson.address)}index.html`,
    activities: activitiesIn(lesson),
  }));

/** Reports what a platform could not keep. */
export function checkSyllabus({ lessons }: Course): void {
  const owners = new Map<string, Document>();
  for (const lesson of lessons) {
    for (const activity of activitiesIn(lesson)) {
      const twin = owners.get(activityKey(activity));
      if (twin) lesson.report(1, `rename ${activity}: a platform could not tell it from one in ${basename(twin.path)}`);
      if (owners.set(activityKey(activity), lesson).size === MAX_ACTIVITIES + 1) {
        lesson.report(1, `a SCORM package holds ${MAX_ACTIVITIES} questions and exercises; begin a second course here`);
      }
    }
  }
}
