// Finds shapelab's links in text, however a platform has wrapped them.

import { parseHTML } from "linkedom";

// HTML escapes the &, and a redirect, such as Outlook's or Google's, escapes the # and the = as well.
const PACKED = /(?:#|%23)v(?:=|%3D)(\d+)(?:&(?:amp;)*|%26)z(?:=|%3D)([\w-]*)/;
const WRITTEN_OUT = /#v=\d[^\s"<>]*/;
const FRAGMENT = new RegExp(`${PACKED.source}|${WRITTEN_OUT.source}`, "gi");

/** Each once. An anchor's text may be its address cut short, which is not a second link. */
export function fragmentsIn(text: string): string[] {
  const found = [...text.matchAll(FRAGMENT)].map(([whole, version, packed]) =>
    version ? `#v=${version}&z=${packed}` : whole.replaceAll("&amp;", "&"),
  );
  return [...new Set(found)].filter((each) => !found.some((other) => other !== each && other.startsWith(each)));
}

export const htmlDocument = (html: string): Document => parseHTML(`<html><body>${html}</body></html>`).document;

/** What a person wrote around the links, without markup. */
export function withoutLinks(text: string): string {
  const isHtml = /<\/(a|p|div|span)>|<br\b/i.test(text);
  const plain = isHtml ? htmlDocument(text.replace(/<(?=br\b|\/p>|\/div>)/gi, " <")).body.textContent : text;
  const words = plain.split(/\s+/).map((word) => {
    const at = word.search(FRAGMENT);
    // "Ada:https://…" has a name in front of the address.
    return at < 0 ? word : word.slice(0, at).replace(/[<([]*(?:(?:https?|file):|www\.).*/i, "");
  });
  return words.filter(Boolean).join(" ");
}
