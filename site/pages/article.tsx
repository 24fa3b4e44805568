// A page of prose, beside a list of its siblings with its own headings opened out.

import type { VNode } from "preact";
import type { Document } from "../builder/document.ts";
import { hrefTo } from "../builder/links.ts";
import { Layout } from "./layout.tsx";
import { entriesFor, type PageProps, Parts, progressAttributes } from "./parts.tsx";

function Headings({ document }: { readonly document: Document }): VNode {
  return (
    <ul class="headings">
      {document.sections
        .filter(({ level }) => level === 2)
        .map(({ id, heading }) => (
          <li key={id}>
            <a href={`#${id}`}>{heading}</a>
          </li>
        ))}
    </ul>
  );
}

interface ArticleProps extends PageProps {
  readonly siblings?: readonly Document[];
  readonly numbered?: boolean;
}

function Sidebar({ document, siblings = [document], numbered }: ArticleProps): VNode {
  return (
    <nav class="sidebar" aria-label="Contents">
      <ol class={numbered ? "numbered" : undefined}>
        {siblings.map((sibling) => (
          <li key={sibling.address} {...(numbered && progressAttributes(sibling))}>
            <a
              href={hrefTo(document.address, sibling.address)}
              aria-current={sibling === document ? "page" : undefined}
            >
              {sibling.title}
            </a>
            {sibling === document && <Headings document={document} />}
          </li>
        ))}
      </ol>
    </nav>
  );
}

export function ArticlePage(props: ArticleProps): VNode {
  const { site, document, siblings = [], numbered } = props;
  const { address, title, summary } = document;
  const index = siblings.indexOf(document);
  const neighbour = (rel: "prev" | "next", label: string, target?: Document): VNode | undefined =>
    target && (
      <a rel={rel} href={hrefTo(address, target.address)}>
        <small>{label}</small> {target.title}
      </a>
    );
  return (
    <Layout site={site} address={address} title={title} summary={summary} entries={entriesFor(document)}>
      <div class="columns">
        <Sidebar {...props} />
        <main id="main">
          <div class="title">
            {numbered && (
              <p class="label" {...progressAttributes(document)}>
                Lesson {index + 1} of {siblings.length} <span class="tally" />
              </p>
            )}
            <h1>{title}</h1>
            {summary && <p class="summary">{summary}</p>}
            <details class="contents">
              <summary>On this page</summary>
              <Headings document={document} />
            </details>
          </div>
          <Parts site={site} document={document} />
          {siblings.length > 1 && (
            <nav class="neighbours" aria-label="Previous and next">
              {neighbour("prev", "Previous", siblings[index - 1])}
              {neighbour("next", "Next", siblings[index + 1])}
            </nav>
          )}
        </main>
      </div>
    </Layout>
  );
}

export function LessonPage(props: PageProps): VNode {
  return <ArticlePage {...props} siblings={props.site.course.lessons} numbered />;
}

/** The manual's pages stand in the order in which its first page links to them. */
export function ManualPage(props: PageProps): VNode {
  const { manual } = props.site.course;
  const linked = manual.find(({ address }) => address === "docs/")?.links.map(({ address }) => address) ?? [];
  const order = ["docs/", ...linked, ...manual.map(({ address }) => address)];
  const siblings = manual.toSorted((a, b) => order.indexOf(a.address) - order.indexOf(b.address));
  return <ArticlePage {...props} siblings={siblings} />;
}
