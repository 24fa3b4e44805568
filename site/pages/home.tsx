import type { VNode } from "preact";
import { hrefTo, PLAYGROUND } from "../builder/links.ts";
import { Layout, type Site } from "./layout.tsx";
import { entriesFor, Outline, Parts } from "./parts.tsx";

export function HomePage({ site }: { readonly site: Site }): VNode {
  const { home, lessons } = site.course;
  return (
    <Layout site={site} address="" title={site.name} summary={home?.summary} entries={entriesFor(home)}>
      <main id="main" class="home">
        <div class="hero">
          <h1>{site.name}</h1>
          {home && <p class="summary">{home.summary}</p>}
          <p class="actions">
            <a class="button primary" id="continue" href={hrefTo("", lessons[0]?.address ?? "")}>
              Start the course
            </a>
            <a class="button" href={hrefTo("", PLAYGROUND)}>
              Open the playground
            </a>
          </p>
        </div>
        {home && <Parts site={site} document={home} />}
        {!home?.parts.some((part) => part.type === "outline") && <Outline site={site} address="" />}
      </main>
    </Layout>
  );
}
