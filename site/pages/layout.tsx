// The frame of every page. Every address is relative, so the site works under any base path.

import type { ComponentChildren, VNode } from "preact";
import type { Course } from "../builder/course.ts";
import { FRAME, hrefTo, OUTLINE, PLAYGROUND, rootOf } from "../builder/links.ts";
import { THEME_KEY } from "../reader/storage.ts";

/** The files of one of Vite's entries. */
export interface Assets {
  readonly script: string;
  readonly styles: readonly string[];
  readonly imports: readonly string[];
}

export interface Site {
  readonly name: string;
  /** This is shapelab's own site, not a teacher's. */
  readonly ours: boolean;
  readonly course: Course;
  readonly assets: Readonly<Record<string, Assets>>;
}

interface HtmlProps {
  readonly tag?: "div" | "span" | "code" | "script" | "style";
  readonly html: string;
  readonly class?: string;
  readonly hidden?: boolean;
}

/** Markup of our own making. The Markdown renderer has escaped whatever an author wrote. */
export function Html({ tag: Tag = "div", html, ...rest }: HtmlProps): VNode {
  return <Tag {...rest} dangerouslySetInnerHTML={{ __html: html }} />;
}

// It runs before the first paint, so a dark page never flashes white.
export const RESTORE_THEME = `try{document.documentElement.dataset.theme=localStorage["${THEME_KEY}"]??""}catch{}`;

const LOGO_SHAPES =
  '<path d="M7 16c9 0 7-8 18-8M7 16c9 0 7 8 18 8" fill="none" stroke="#94a3b8" stroke-width="2.5"/>' +
  '<circle cx="6" cy="16" r="5" fill="#64748b"/><circle cx="25" cy="8" r="6" fill="#0d9488"/>' +
  '<circle cx="25" cy="24" r="6" fill="#8b5cf6"/>';
const LOGO = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${LOGO_SHAPES}</svg>`,
)}`;

const WITH_WIDGETS = ["embed", "playground", "frame"];

interface HeadProps {
  readonly site: Site;
  readonly address: string;
  readonly title: string;
  readonly entries: readonly string[];
  readonly children?: ComponentChildren;
}

export function Head({ site, address, title, entries, children }: HeadProps): VNode {
  const assets = entries.map((entry) => site.assets[entry]);
  const links = (rel: string, files: string[]): VNode[] =>
    [...new Set(files)].map((file) => <link key={file} rel={rel} href={hrefTo(address, file)} />);
  return (
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>{title}</title>
      <link rel="icon" href={LOGO} />
      {children}
      {links(
        "stylesheet",
        assets.flatMap(({ styles }) => styles),
      )}
      {assets.map(({ script }) => (
        <script key={script} type="module" src={hrefTo(address, script)} />
      ))}
      {links(
        "modulepreload",
        assets.flatMap(({ imports }) => imports),
      )}
      {entries.some((entry) => WITH_WIDGETS.includes(entry)) && (
        // Otherwise the engine would not be asked for until every script had arrived.
        <link rel="preload" href={hrefTo(address, "shapelab.wasm")} as="fetch" crossorigin="anonymous" />
      )}
    </head>
  );
}

function Icon({ path }: { readonly path: string }): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

function Header({ site, address }: { readonly site: Site; readonly address: string }): VNode {
  const { glossary } = site.course;
  const link = (label: string, target: string): VNode => (
    <a href={hrefTo(address, target)} aria-current={address.startsWith(target) || undefined}>
      {label}
    </a>
  );
  return (
    <header class="masthead">
      <a class="brand" href={rootOf(address)}>
        <img src={LOGO} alt="" width="26" height="26" />
        {site.ours ? "shapelab" : site.name}
      </a>
      <nav aria-label="Site">
        {link("Course", OUTLINE)}
        {link("Playground", PLAYGROUND)}
        {glossary && link("Glossary", glossary.address)}
        {site.ours && link("Manual", "docs/")}
      </nav>
      <button type="button" id="open-search" aria-label="Search" aria-keyshortcuts="/">
        <Icon path="M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.3 15.3 20.5 20.5" />
        <span>Search</span>
        <kbd>/</kbd>
      </button>
      <button type="button" id="switch-theme" aria-label="Dark mode" aria-pressed="false">
        <Icon path="M20 14.5A8.5 8.5 0 0 1 9.5 4a8.5 8.5 0 1 0 10.5 10.5" />
      </button>
    </header>
  );
}

interface LayoutProps {
  readonly site: Site;
  readonly address: string;
  readonly title: string;
  readonly summary?: string;
  readonly entries?: readonly string[];
  readonly children: ComponentChildren;
}

export function Layout({ site, address, title, summary, entries = [], children }: LayoutProps): VNode {
  const fullTitle = title === site.name ? title : `${title} · ${site.name}`;
  const savedAs = site.course.documents.find((document) => document.address === address)?.firstAddress ?? address;
  return (
    <html lang="en" data-root={rootOf(address)} data-address={savedAs}>
      <Head site={site} address={address} title={fullTitle} entries={["reader", ...entries]}>
        {summary && <meta name="description" content={summary} />}
        <Html tag="script" html={RESTORE_THEME} />
      </Head>
      <body>
        <a class="skip" href="#main">
          Skip to the text
        </a>
        <Header site={site} address={address} />
        {children}
        <dialog id="search" aria-label="Search">
          <input type="search" aria-label="Search the site" placeholder="Search for a word or two" autocomplete="off" />
          <p role="status" />
          <ol />
        </dialog>
      </body>
    </html>
  );
}

export function PlaygroundPage({ site }: { readonly site: Site }): VNode {
  const summary = "Run JavaScript or TypeScript, and see how V8 stores its objects at each step.";
  return (
    <Layout site={site} address={PLAYGROUND} title="Playground" summary={summary} entries={["playground"]}>
      <main id="main">
        <h1 class="unseen">Playground</h1>
        <noscript>The playground needs JavaScript. The lessons can be read without it.</noscript>
        <div id="playground" data-has-lessons={site.ours || undefined} />
      </main>
    </Layout>
  );
}

/** What an iframe shows. It has no inline script, so that it runs under a strict policy. */
export function FramePage({ site }: { readonly site: Site }): VNode {
  return (
    <html lang="en">
      <Head site={site} address={FRAME} title="shapelab" entries={["frame"]} />
      <body data-has-lessons={site.ours || undefined} />
    </html>
  );
}
