// The parts of a lesson as markup. All of it can be read, and a quiz answered, without JavaScript.

import type { ComponentChildren, VNode } from "preact";
import type { Document } from "../builder/document.ts";
import type { Example } from "../builder/example.ts";
import { hrefTo } from "../builder/links.ts";
import { type Activity, activitiesOf, type Part } from "../builder/parts.ts";
import { highlighted } from "../builder/source.ts";
import { Html, type Site } from "./layout.tsx";

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "shape-lab": Record<string, unknown>;
    }
  }
}

export interface PageProps {
  readonly site: Site;
  readonly document: Document;
}

/** Lets the script mark how far the reader has come in a lesson. */
export function progressAttributes({ firstAddress, parts }: Document): Record<string, string> {
  const ids = activitiesOf(parts).map(({ id }) => id);
  return { "data-lesson": firstAddress, "data-activities": ids.join(" ") };
}

/** `data-exact` hands the widget the very text that was checked. Without <code>, HTML would drop a first blank line. */
function HiddenCode({ code, ...role }: { readonly code?: string }): VNode {
  return (
    <pre {...role} data-exact hidden>
      <code>{code}</code>
    </pre>
  );
}

function Widget({ example, children }: { readonly example: Example; readonly children?: ComponentChildren }): VNode {
  const { program, attributes, claims } = example;
  const [printed] = claims.flatMap(({ claim }) =>
    claim.statement.type === "prints" && !claim.profile ? [claim.statement.lines.join("\n")] : [],
  );
  // The reader sees the run that the claims were checked on.
  const seed = claims.length > 0 ? 0 : undefined;
  const lines = highlighted(program.code).map((line) => `<span class="line">${line}</span>`);
  return (
    <div class="widget">
      <shape-lab language={program.language} seed={seed} {...attributes}>
        {program.setup !== undefined && <HiddenCode data-setup code={program.setup} />}
        <pre data-exact>
          <Html tag="code" html={lines.join("\n")} />
        </pre>
        {children}
      </shape-lab>
      {printed && <samp class="printed">{printed}</samp>}
    </div>
  );
}

function Prediction({ activity, example }: { readonly activity: Activity; readonly example: Example }): VNode {
  return (
    <Widget example={example}>
      <Html data-question html={activity.prompt} />
      {activity.choices.map(({ html, text, correct }) => (
        <Html key={text} data-choice data-key={text} data-correct={correct || undefined} html={html} />
      ))}
      <Html data-explanation hidden html={activity.quotes.join("")} />
    </Widget>
  );
}

function Exercise({ activity, example }: { readonly activity: Activity; readonly example: Example }): VNode {
  return (
    <Widget example={example}>
      <Html data-task html={activity.prompt} />
      {example.goals.map(({ text }) => (
        <p key={text} data-goal={text} hidden />
      ))}
      {activity.quotes.map((html) => (
        <Html key={html} data-hint hidden html={html} />
      ))}
      <HiddenCode data-solution code={example.solution?.code} />
    </Widget>
  );
}

function Quiz({ activity: { id, prompt, choices } }: { readonly activity: Activity }): VNode {
  return (
    <fieldset class="quiz prose" id={id} aria-labelledby={`${id}.question`}>
      <div id={`${id}.question`}>
        <Html class="question" html={prompt} />
      </div>
      {choices.map(({ html, text, correct, explanation }, index) => (
        <div key={text} class="choice" data-correct={correct || undefined}>
          <label>
            <input type="radio" name={id} value={text} aria-describedby={`${id}.${index}`} />
            <Html tag="span" html={html} />
          </label>
          <div class="verdict" id={`${id}.${index}`}>
            <strong>{correct ? "Right. " : "No. "}</strong>
            <Html html={explanation} />
          </div>
        </div>
      ))}
    </fieldset>
  );
}

/** The script points it at the first lesson that is not finished. */
export function StartButton({ site, address }: { readonly site: Site; readonly address: string }): VNode {
  return (
    <a class="button primary" id="continue" href={hrefTo(address, site.course.lessons[0].address)}>
      Start the course
    </a>
  );
}

export function Outline({ site, address }: { readonly site: Site; readonly address: string }): VNode {
  return (
    <ol class="outline" id="outline">
      {site.course.lessons.map((lesson) => (
        <li key={lesson.address} {...progressAttributes(lesson)}>
          <a href={hrefTo(address, lesson.address)}>{lesson.title}</a>
          <p>{lesson.summary}</p>
          <small class="tally" />
        </li>
      ))}
    </ol>
  );
}

function renderPart(part: Part, { site, document }: PageProps): VNode | undefined {
  switch (part.type) {
    case "prose":
      return <Html class="prose" html={part.html} />;
    case "note":
    case "remember":
      return (
        <div class={`prose box ${part.type}`} role="note">
          <p class="label">{part.title || (part.type === "note" ? "Note" : "Remember")}</p>
          <Html html={part.html} />
        </div>
      );
    case "outline":
      return <Outline site={site} address={document.address} />;
    case "widget":
      return <Widget example={part.example} />;
    case "predict":
      return part.example && <Prediction activity={part} example={part.example} />;
    case "exercise":
      return part.example && <Exercise activity={part} example={part.example} />;
    case "quiz":
      return <Quiz activity={part} />;
  }
}

export function Parts(props: PageProps): VNode {
  return <>{props.document.parts.map((part) => renderPart(part, props))}</>;
}

/** The widget's script is loaded only where there is a widget. */
export const entriesFor = (document?: Document): string[] =>
  document?.examples.some((example) => example.runnable) ? ["embed"] : [];
