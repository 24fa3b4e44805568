// Pages that lead elsewhere: the list of lessons, a page that has moved, and a page that is not there.

import type { VNode } from "preact";
import type { Document } from "../builder/document.ts";
import { hrefTo, OUTLINE } from "../builder/links.ts";
import { Head, Html, Layout, RESTORE_THEME, type Site } from "./layout.tsx";
import { Outline, StartButton } from "./parts.tsx";

export function OutlinePage({ site }: { readonly site: Site }): VNode {
  return (
    <Layout site={site} address={OUTLINE} title="Lessons" summary={site.course.home?.summary}>
      <main id="main" class="home">
        <div class="hero">
          <h1>Lessons</h1>
          <p class="actions">
            <StartButton site={site} address={OUTLINE} />
          </p>
        </div>
        <Outline site={site} address={OUTLINE} />
      </main>
    </Layout>
  );
}

export function MovedPage({ site, document }: { readonly site: Site; readonly document: Document }): VNode {
  const { firstAddress, address, title } = document;
  return (
    <html lang="en">
      <Head site={site} address={firstAddress} title={title} entries={[]} />
      <body>
        This page has moved to <a href={hrefTo(firstAddress, address)}>{title}</a>.
        <Html tag="script" html="location.replace(document.links[0].href + location.hash)" />
      </body>
    </html>
  );
}

// The site's root is the nearest folder above that has the reader's script, whose name no other site's file has.
const findRoot = (script: string): string => `(async () => {
  for (let path = location.pathname; path; ) {
    path = path.slice(0, path.lastIndexOf("/"));
    const root = location.origin + path + "/";
    const response = await fetch(root + ${JSON.stringify(script)}, { method: "HEAD" });
    if (!response.ok || response.headers.get("content-type")?.includes("html")) continue;
    document.head.append(Object.assign(document.createElement("base"), { href: root }));
    document.querySelector("nav").hidden = false;
    return;
  }
})()`;

/** A host shows it at whatever address was asked for. So it holds its styles, and its links wait for the root. */
export function NotFoundPage({ site, styles }: { readonly site: Site; readonly styles: string }): VNode {
  return (
    <html lang="en">
      <Head site={site} address="" title={`Page not found · ${site.name}`} entries={[]}>
        <Html tag="style" html={styles} />
        <Html tag="script" html={RESTORE_THEME} />
      </Head>
      <body>
        <main class="home">
          <div class="hero">
            <h1>Page not found</h1>
            <p class="summary">There is no page at this address. It may have been renamed, or mistyped.</p>
          </div>
          <nav hidden aria-label="Site">
            <p class="actions">
              <a class="button primary" href="./">
                Go to the home page
              </a>
            </p>
            <Outline site={site} address="" />
          </nav>
        </main>
        <Html tag="script" html={findRoot(site.assets.reader.script)} />
      </body>
    </html>
  );
}
