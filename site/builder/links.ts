// Links are written between files, so that they work in an editor. Here they become links between pages.

import { readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Token } from "markdown-it";
import { hasFrontMatter } from "./front-matter.ts";
import { eachInline, type Report } from "./source.ts";

/** What a file needs to know of the others. Paths are absolute; addresses are relative to the site's root. */
export interface Directory {
  readonly addresses: ReadonlyMap<string, string>;
  /** Each glossary entry's definition, by its address and fragment. */
  readonly definitions: ReadonlyMap<string, string>;
  /** Pictures and other files to copy, by the address they get. */
  readonly attachments: Map<string, string>;
}

export interface Link {
  readonly line: number;
  readonly address: string;
  readonly fragment: string;
}

export interface Place {
  readonly path: string;
  readonly address: string;
  /** The address that the first release gave this file. Progress is saved under it, and it leads to the page. */
  readonly firstAddress: string;
}

export const PLAYGROUND = "playground/";
export const OUTLINE = "lessons/";
export const FRAME = "embed/";
export const NOT_FOUND = "404.html";
export const LAUNCH_PAGE = "shapelab-launch.html";
/** Our own course as a SCORM package, which the manual links to. */
export const COURSE_PACKAGE = "shapelab-scorm.zip";

/** The way from a page to the site's root. */
export const rootOf = (address: string): string => "../".repeat(address.split("/").length - 1) || "./";

export const hrefTo = (from: string, address: string): string =>
  rootOf(from) + address.split("/").map(encodeURIComponent).join("/");

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The address of what a link names, or an Error that says why it has none. */
function addressOf(file: string, page: Place, directory: Directory): string | Error {
  if (file === "") return page.address;
  const fixed = [PLAYGROUND, OUTLINE].find((address) => address === `${file.replace(/^\/|\/$/g, "")}/`);
  if (fixed && file.startsWith("/")) return fixed;
  if (file === `/${COURSE_PACKAGE}` && page.address.startsWith("docs/")) return COURSE_PACKAGE;
  const path = resolve(dirname(page.path), file);
  // As on macOS and Windows, where a page named in another case would otherwise be copied like a picture.
  const folded = (text: string): string => text.normalize().toLowerCase();
  const address =
    directory.addresses.get(path) ?? [...directory.addresses].find(([other]) => folded(other) === folded(path))?.[1];
  if (address !== undefined) return address;
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return new Error(`broken link: there is no file ${file}`);
  const inside = relative(dirname(page.path), path);
  if (inside.split(sep)[0] === ".." || isAbsolute(inside)) {
    return new Error(`${file} is outside this folder, so it is not published`);
  }
  const attachment = join(page.address, "files", inside).replaceAll(sep, "/");
  directory.attachments.set(attachment, path);
  return attachment;
}

/** Rewrites links and pictures in place. Gives back the links within the site, whose fragments are still to be checked. */
export function rewriteLinks(tokens: readonly Token[], page: Place, directory: Directory, report: Report): Link[] {
  const links: Link[] = [];
  eachInline(tokens, (token, line) => {
    const footnote = token.type === "text" && /\[\^[^\]\s]+\]/.exec(token.content);
    if (footnote) report(line, `the footnote ${footnote[0]} is not defined`);
    if (token.type !== "link_open" && token.type !== "image") return;

    const attribute = token.type === "image" ? "src" : "href";
    const written = String(token.attrGet(attribute));
    if (/^([a-z][a-z0-9+.-]+:|\/\/)/i.test(written)) {
      const fetched = token.type === "image" && !written.startsWith("data:");
      if (fetched) report(line, "keep pictures beside the file: the site asks no third party for anything");
      return;
    }
    const [file, fragment = ""] = written.split("#").map(decoded);
    const address = addressOf(file, page, directory);
    if (address instanceof Error) return report(line, address.message);
    const attached = directory.attachments.get(address);
    if (attached && /\.md$/i.test(attached) && hasFrontMatter(readFileSync(attached, "utf8"))) {
      report(line, `${file} is not in the course, so this link publishes its source, with any solutions`, "warning");
    }
    token.attrSet(attribute, (file && hrefTo(page.address, address)) + (fragment && `#${fragment}`));
    links.push({ line, address, fragment });
    const definition = directory.definitions.get(`${address}#${fragment}`);
    if (definition) token.attrSet("data-definition", definition);
  });
  return links;
}
