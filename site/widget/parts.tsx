// The small pieces that every panel and view is made of.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { HeapMap, LessonSlug, MapId, Sentence, Snapshot, Value } from "../../wasm/index.ts";
import { useLab } from "./lab.ts";
import { lessonAddress } from "./site.ts";

export interface ViewProps {
  readonly snapshot: Snapshot;
}

/** A prime, so that maps made at regular intervals still get different colours. */
const HUES = 7;

/** The colour of the last map that a text names. */
export function hueOf(text = ""): string {
  const number = text.match(/\bM(\d+)$/)?.[1];
  return number ? `hue-${Number(number) % HUES}` : "hue-plain";
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function mapById({ maps }: Snapshot, id: MapId | undefined): HeapMap | undefined {
  return maps.find((map) => map.id === id);
}

/** Text for screen readers alone. */
export function Spoken({ children }: { children: ComponentChildren }): JSX.Element {
  return <span class="spoken">{children}</span>;
}

export function Section(props: {
  title: ComponentChildren;
  class?: string;
  part?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={classes("section", props.class)} part={props.part}>
      <div class="title">{props.title}</div>
      {props.children}
    </div>
  );
}

export function Foldable({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="section" open>
      <summary class="title">{title}</summary>
      {children}
    </details>
  );
}

/** A map's name in its colour. One that no object has is grey. */
export function Pill({ map }: { map: Pick<HeapMap, "id" | "name" | "deprecated"> & Partial<HeapMap> }): JSX.Element {
  const hue = map.objects === 0 || !/^M\d/.test(map.name) ? "hue-grey" : hueOf(map.name);
  return (
    <span class={classes("pill", hue, map.deprecated && "deprecated")} data-map={map.id} data-line={map.line}>
      {map.name}
      {map.deprecated && <Spoken> (deprecated)</Spoken>}
    </span>
  );
}

export function LineLink({ line, children }: { line: number; children?: ComponentChildren }): JSX.Element {
  return (
    <span class="line-link" data-line={line}>
      {children ?? `line ${line}`}
    </span>
  );
}

export function Words({ text }: { text: Sentence }): JSX.Element {
  const snapshot = useLab().snapshot.value;
  return (
    <>
      {text.map((part) => {
        if (typeof part === "string") return part;
        if ("code" in part) return <code>{part.code}</code>;
        if ("line" in part) return <LineLink line={part.line}>{part.text}</LineLink>;
        const line = snapshot ? mapById(snapshot, part.map)?.line : undefined;
        return (
          <b class={`map-name ${hueOf(part.text)}`} data-map={part.map} data-line={line}>
            {part.text}
          </b>
        );
      })}
    </>
  );
}

export function LessonLink({ slug }: { slug: LessonSlug }): JSX.Element | null {
  const address = lessonAddress(useLab().attributes.value, slug);
  if (!address || address === location.origin + location.pathname) return null;
  return (
    <a class="lesson" href={address} target="_blank" rel="noopener">
      Lesson: {slug.replaceAll("-", " ")}
    </a>
  );
}

/** An author's markup, copied in from the page so that the page's styles stay out. */
export function Prose({ source }: { source: Element }): JSX.Element {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(...source.cloneNode(true).childNodes));
  return <span class="prose" ref={holder} />;
}

/** A value as it stands in a slot, cell or variable. A pointer to an object opens that object's card. */
export function ValueText({ value, snapshot }: { value: Value } & ViewProps): JSX.Element {
  const lab = useLab();
  const { object, kind, text } = value;
  if (object === undefined) {
    return (
      <span class={`value is-${kind}`} title={text}>
        {text}
      </span>
    );
  }
  const card = snapshot.objects.find(({ id }) => id === object);
  const label = card && kind !== "function" && card.name.length <= Math.max(text.length, 10) ? card.name : text;
  const open = ({ currentTarget }: Event): void => {
    const frame = (currentTarget as Element).closest(".frame");
    lab.open({ open: [...new Set([...(lab.query.value.open ?? []), object])] });
    lab.setAttribute("view", "heap");
    requestAnimationFrame(() =>
      frame?.querySelector(`figure:has(.caption[data-object="${object}"])`)?.scrollIntoView({ block: "nearest" }),
    );
  };
  return (
    <button type="button" class="value pointer" data-object={object} title={card?.name ?? text} onClick={open}>
      {kind !== "function" && <span aria-hidden="true">→ </span>}
      {label}
    </button>
  );
}

/** Moves the focus among a group's buttons with the arrow keys, Home and End, so that the group is one Tab stop. */
export function moveFocus(event: KeyboardEvent): HTMLElement | undefined {
  const items = [...(event.currentTarget as Element).querySelectorAll("button")];
  const at = items.indexOf(event.target as HTMLButtonElement);
  const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return undefined;
  event.preventDefault();
  const item = items.at(next % items.length);
  item?.focus();
  return item;
}
