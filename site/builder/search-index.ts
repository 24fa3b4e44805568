// What the search box searches: the text of every section of the site.

import type { SearchEntry } from "../reader/search.ts";
import type { Course } from "./course.ts";

export function searchIndex({ documents, manual }: Course): SearchEntry[] {
  return documents.flatMap((document) =>
    document.sections.map(({ id, heading, paragraphs }) => ({
      address: id ? `${document.address}#${id}` : document.address,
      page: document.title,
      heading,
      text: [id ? "" : document.summary, ...paragraphs].join(" ").trim(),
      inManual: manual.includes(document),
    })),
  );
}
