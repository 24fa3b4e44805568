import type { VNode } from "preact";
import { hrefTo, PLAYGROUND } from "../builder/links.ts";
import { Layout, type Site } from "./layout.tsx";
import { entriesFor, Outline, Parts, StartButton } from "./parts.tsx";

export function HomePage({ site }: { readonly site: Site }): VNode {
  const { home } = site.course;
  return (
    <Layout site={site} address="" title={site.name} summary={home?.summary} entries={entriesFor(home)}>
      <main id="main" class="home">
        <div class="hero">
          <h1>{site.name}</h1>
          {home && <p class="summary">{home.summary}</p>}
          <p class="actions">
            <StartButton site={site} address="" />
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
